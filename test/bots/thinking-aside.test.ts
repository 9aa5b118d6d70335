import { expect, test, vi } from "vitest";
import { hangman } from "../../shared/games/hangman/game.ts";
import { connectTo, serve } from "../support/server.ts";

test("the hard bot solves a word without thinking on the main thread", async () => {
  const player = await connectTo(await serve());
  await player.must("room:create", { game: "hangman", bot: "hard", options: { rounds: 1 } });
  await player.sees((room) => room.view.phase === "guessing");
  while (player.room.view.phase === "guessing")
    await player.move({ guess: `notit${"x".repeat(player.room.view.remaining)}` });

  const choose = vi.spyOn(hangman.bot, "choose");
  await player.move({ word: "elephant" });
  const { view } = await player.sees((room) => room.status === "finished");
  expect(view.last).toMatchObject({ word: "elephant", solved: true });
  expect(view.last.guessed.at(-1)).toBe("elephant");
  expect(choose).not.toHaveBeenCalled();
});
