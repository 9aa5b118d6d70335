import { setTimeout as delay } from "node:timers/promises";
import { Failure } from "../../shared/failure.ts";
import type { RoomView } from "../../shared/protocol/views.ts";
import type { Connection } from "../connection.ts";
import { startCommentary } from "./commentary.ts";
import { Dialogue } from "./dialogue.ts";
import { faceOf, isGame } from "./games/registry.ts";
import type { Screen } from "./screen.ts";
import { type Line, toned } from "./text.ts";
import { until } from "./until.ts";

const LEAVE_WITHIN_MS = 2_000;

/**
 * Plays or watches in a room until the player goes. `invite` is shown whenever they wait for an opponent.
 * Resolves with whether they still hold a seat.
 */
export async function playRoom(
  connection: Connection,
  screen: Screen,
  room: RoomView,
  invite: (room: RoomView) => Promise<Line[]>,
): Promise<boolean> {
  if (!isGame(room.game)) throw new Failure("This room's game needs a newer Parlour, or a browser.");
  const dialogue = new Dialogue(connection, screen, room);
  const isPlayer = room.you !== null;
  const isOver = (): boolean => connection.state.gone || (isPlayer && dialogue.room.you === null);
  const stopCommentary = startCommentary(connection, screen);
  const activity = isPlayer ? playMatches(dialogue, invite) : dialogue.waitUntil(isOver);
  await Promise.race([activity, screen.stopped, until(connection, isOver)]);
  screen.stop();
  stopCommentary();

  if (isOver())
    screen.say(connection.state.gone ? "The room has closed." : "You have left the room on another device.");
  if (!isPlayer || isOver()) return false;
  if (!dialogue.hasQuit && dialogue.room.status !== "finished") return true;
  const reply = await Promise.race([connection.leave(), delay(LEAVE_WITHIN_MS, undefined, { ref: false })]);
  return reply === undefined;
}

async function playMatches(dialogue: Dialogue, invite: (room: RoomView) => Promise<Line[]>): Promise<void> {
  for (;;) {
    if (dialogue.room.status !== "finished") {
      if (hasFreeSeat(dialogue.room)) await awaitOpponent(dialogue, invite);
      await faceOf(dialogue.room.game).play(dialogue);
    } else if (!hasFreeSeat(dialogue.room)) await offerRematch(dialogue);
    else if (await agrees(dialogue, "Wait for another player?", hasFreeSeat))
      await awaitOpponent(dialogue, invite);
  }
}

async function awaitOpponent(dialogue: Dialogue, invite: (room: RoomView) => Promise<Line[]>): Promise<void> {
  dialogue.screen.say(
    ...(await invite(dialogue.room)),
    toned("quiet", "Type /cpu to play the CPU instead, or /quit to leave."),
  );
  await dialogue.waitUntil((room) => !hasFreeSeat(room));
}

async function offerRematch(dialogue: Dialogue): Promise<void> {
  const { turn, rematch, you } = dialogue.room;
  const stands = (room: RoomView): boolean => room.turn === turn && !hasFreeSeat(room);
  if (rematch !== you) {
    if (await agrees(dialogue, "Play again?", stands)) await dialogue.send(dialogue.connection.rematch());
    return;
  }
  dialogue.screen.say(toned("quiet", "Waiting for their answer…"));
  await dialogue.waitUntil((room) => !stands(room) || room.rematch !== you);
}

/** A "no" leaves the room. False means that the question lapsed. */
async function agrees(
  dialogue: Dialogue,
  question: string,
  stands: (room: RoomView) => boolean,
): Promise<boolean> {
  for (;;) {
    const answer = await dialogue.ask({ text: `${question} (y/n) ` }, stands);
    if (answer === undefined) return false;
    if (/^y(es)?$/i.test(answer)) return true;
    if (/^no?$/i.test(answer)) dialogue.quit();
  }
}

function hasFreeSeat(room: RoomView): boolean {
  return room.seats.includes(null);
}
