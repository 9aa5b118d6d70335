import { expect, test } from "vitest";
import { connectTo, serve } from "../support/server.ts";

test("the spelling check and a public room's rules go by the room's language", async () => {
  const server = await serve();
  const [host, guest] = await Promise.all([1, 2].map(() => connectTo(server)));
  const known = async (word, language) => (await host.ask("word:check", { word, language })).known;
  expect(await known("ventana")).toBe(false);
  expect(await known("ventana", "es")).toBe(true);

  const { code } = await host.must("room:create", {
    game: "hangman",
    public: true,
    options: { language: "es" },
  });
  await guest.must("room:join", { room: code });
  await host.sees(({ status }) => status === "playing");
  expect([await known("ventana"), await known("necessary"), await known("necessary", "en")]).toEqual([
    true,
    false,
    true,
  ]);

  const [setter, guesser] = host.room.view.setter === host.room.you ? [host, guest] : [guest, host];
  expect((await setter.send("room:move", { move: { word: "necessary" } })).error.code).toBe("not_allowed");
  await setter.move({ word: "compañero" });
  await guesser.sees(({ view }) => view.phase === "guessing");
  expect((await guesser.send("room:move", { move: { guess: "necessary" } })).error.code).toBe("not_allowed");
  expect((await guesser.move({ guess: "ñ" })).view.masked).toBe("_____ñ___");
});
