import { expect, it } from "vitest";
import { ManualClock } from "../support/clock.ts";
import { connectTo, serve } from "../support/server.ts";
import { parlour } from "./support.ts";

/** A timed match between a socket and a terminal, both called Sam. */
async function twoSams(game, options) {
  const clock = new ManualClock();
  const server = await serve({}, { clock });
  const host = await connectTo(server);
  const { code } = await host.must("room:create", {
    game,
    name: "Sam",
    options: { turnSeconds: 10, ...options },
  });
  const terminal = parlour(["join", `${server.url}/r/${code}`, "--name", "sam"]);
  await terminal.printed(/you are sam 2, against Sam 1/);
  const runOut = async () => {
    const { version } = await host.sees((room) => room.turnEndsInMs !== undefined);
    // In steps, since a deadline that the server notices late costs nobody anything.
    await expect
      .poll(() => {
        if (host.room.version === version) clock.advance(500);
        return host.room.version;
      })
      .toBeGreaterThan(version);
  };
  return { host, terminal, runOut };
}

it("shows no throw for a player who ran out of time, and says so when that ends the match", async () => {
  const { host, terminal, runOut } = await twoSams("rps", { target: 1 });
  await runOut();
  await terminal.printed(/the round is played again\. If both miss again, the match stops as a draw\./);
  await host.move({ throw: "rock" });
  await runOut();
  await terminal.printed(
    /sam 2 ran out of time, and loses the round\nSAM 1 WINS!\nThe match ended 1 to 0, when sam 2 ran out of time\./,
  );
  expect(terminal.output).not.toMatch(/'s scissors|threw/);
  expect(terminal.output.match(/is played again/g)).toHaveLength(1);

  await host.must("room:rematch");
  terminal.type("y");
  await host.sees((room) => room.status === "playing");
  await runOut();
  await runOut();
  await terminal.printed(/Both players ran out of time twice, so the match has stopped\.\nNOBODY WINS/);
  await host.must("room:leave");
  await terminal.printed(/Sam 1 has left the room/);
});

it("says when a word was taken back, and when a word or an attempt went to the clock", async () => {
  const { host, terminal, runOut } = await twoSams("hangman");
  await host.sees((room) => room.status === "playing");
  await host.move({ word: "yak" });
  await host.move({ withdraw: true });
  await terminal.printed(/Sam 1 took the word back/);
  await runOut();
  await terminal.printed(/Word 1 of 4: Sam 1 ran out of time, so a word was drawn from the list/);
  await runOut();
  await terminal.printed(/You ran out of time\.[\s\S]*5 attempts remaining/);
});
