import { expect, onTestFinished, test } from "vitest";
import { spawnServer } from "../support/process.ts";
import { connectTo, tempFolder } from "../support/server.ts";

const TELL_OF_THREADS = 'data:text/javascript,process.on("worker",()=>console.log("[thread]"))';

test("a language's dictionary is built once, when a room first needs it, while other rooms play on", async () => {
  const env = { ...process.env, NODE_OPTIONS: `--import=${encodeURI(TELL_OF_THREADS)}` };
  const server = await spawnServer(["--data-dir", tempFolder()], { env });
  onTestFinished(() => server.stop());
  const [thrower, ...guessers] = await Promise.all([1, 2, 3].map(() => connectTo(server)));
  await thrower.must("room:create", { game: "rps", bot: "hard" });
  await thrower.move({ throw: "rock" });
  expect(server.output).not.toContain("[thread]");

  const opened = guessers.map((guesser) =>
    guesser.must("room:create", { game: "hangman", bot: "hard", options: { language: "de" } }),
  );
  await server.printed(/\[thread]/);
  await thrower.move({ throw: "paper" });
  expect(guessers.map(({ room }) => room)).toEqual([undefined, undefined]);

  await Promise.all(opened);
  await thrower.move({ throw: "rock" });
  expect(server.output.match(/\[thread]/g)).toHaveLength(1);
});
