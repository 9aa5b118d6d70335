import { expect } from "vitest";
import { ManualClock } from "./clock.ts";
import { serve, startMatch } from "./server.ts";

/** Ada and Ben in a new match, on a new server whose clock the test moves. */
export async function matchOnManualClock(request) {
  const clock = new ManualClock();
  const server = await serve({}, { clock });
  return { clock, server, ...(await startMatch(server, request)) };
}

/** Moves a manual clock on, and resolves with the player's view once it passes the test. */
export async function afterWaiting(clock, ms, player, test) {
  clock.advance(ms);
  // Due timers are fired again and again, since the scheduler may be between two.
  const passes = () => {
    clock.advance(0);
    return Boolean(test(player.room));
  };
  await expect.poll(passes).toBe(true);
  return player.room;
}

/** Closes a player's connection, and resolves once the onlooker's node knows. */
export async function walkOff(leaver, onlooker) {
  const { you, yourId } = leaver.room;
  leaver.close();
  const find = ({ seats, line }) =>
    yourId ? [...seats, ...line].find((one) => one?.id === yourId) : seats[you];
  await expect.poll(async () => find(await onlooker.must("room:watch")).online).toBe(false);
}
