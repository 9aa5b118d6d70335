import { setTimeout as delay } from "node:timers/promises";
import { Failure } from "../../shared/failure.ts";
import { isGame } from "../../shared/games/names.ts";
import type { RoomView } from "../../shared/protocol/views.ts";
import type { Connection } from "../connection.ts";
import { startCommentary } from "./commentary.ts";
import { faceOf } from "./games/registry.ts";
import type { Screen } from "./screen.ts";
import { type Line, toned } from "./text.ts";
import { until } from "./until.ts";
import { Visit } from "./visit.ts";

const LEAVE_WITHIN_MS = 2_000;

/**
 * Plays or watches in a room until the player goes. `invite` is shown whenever they wait for an opponent.
 * Resolves with whether they still hold a seat.
 */
export async function stay(
  connection: Connection,
  screen: Screen,
  room: RoomView,
  invite: (room: RoomView) => Promise<Line[]>,
): Promise<boolean> {
  if (!isGame(room.game)) throw new Failure("This room's game needs a newer Parlour, or a browser.");
  const visit = new Visit(connection, screen, room);
  const isPlayer = room.you !== null;
  const isOver = (): boolean => connection.state.gone || (isPlayer && visit.room.you === null);
  const stopCommentary = startCommentary(connection, screen);
  const activity = isPlayer ? playMatches(visit, invite) : visit.waitUntil(isOver);
  await Promise.race([activity, screen.stopped, until(connection, isOver)]);
  screen.stop();
  stopCommentary();

  if (isOver())
    screen.say(connection.state.gone ? "The room has closed." : "You have left the room on another device.");
  if (!isPlayer || isOver()) return false;
  if (!visit.hasQuit && visit.room.status !== "finished") return true;
  const reply = await Promise.race([connection.leave(), delay(LEAVE_WITHIN_MS, undefined, { ref: false })]);
  return reply === undefined;
}

async function playMatches(visit: Visit, invite: (room: RoomView) => Promise<Line[]>): Promise<void> {
  for (;;) {
    if (visit.room.status !== "finished") {
      if (hasFreeSeat(visit.room)) await awaitOpponent(visit, invite);
      await faceOf(visit.room.game).play(visit);
    } else if (!hasFreeSeat(visit.room)) await offerRematch(visit);
    else if (await agrees(visit, "Wait for another player?", hasFreeSeat)) await awaitOpponent(visit, invite);
  }
}

async function awaitOpponent(visit: Visit, invite: (room: RoomView) => Promise<Line[]>): Promise<void> {
  visit.screen.say(
    ...(await invite(visit.room)),
    toned("quiet", "Type /cpu to play the CPU instead, or /quit to leave."),
  );
  await visit.waitUntil((room) => !hasFreeSeat(room));
}

async function offerRematch(visit: Visit): Promise<void> {
  const { turn, rematch, you } = visit.room;
  const stands = (room: RoomView): boolean => room.turn === turn && !hasFreeSeat(room);
  if (rematch !== you) {
    if (await agrees(visit, "Play again?", stands)) await visit.send(visit.connection.rematch());
    return;
  }
  visit.screen.say(toned("quiet", "Waiting for their answer…"));
  await visit.waitUntil((room) => !stands(room) || room.rematch !== you);
}

/** A "no" ends the visit. False means that the question lapsed. */
async function agrees(visit: Visit, question: string, stands: (room: RoomView) => boolean): Promise<boolean> {
  for (;;) {
    const answer = await visit.ask({ text: `${question} (y/n) ` }, stands);
    if (answer === undefined) return false;
    if (/^y(es)?$/i.test(answer)) return true;
    if (/^no?$/i.test(answer)) visit.quit();
  }
}

function hasFreeSeat(room: RoomView): boolean {
  return room.seats.includes(null);
}
