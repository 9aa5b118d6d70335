import { setTimeout as delay } from "node:timers/promises";
import { Failure } from "../../shared/failure.ts";
import type { RoomView } from "../../shared/protocol/views.ts";
import type { Connection } from "../connection.ts";
import { isMember } from "../roles.ts";
import { awaitOpponent, goOn, type Invite } from "./between-matches.ts";
import { startCommentary } from "./commentary.ts";
import { Dialogue } from "./dialogue.ts";
import { isGame, isOneTry } from "./games/registry.ts";
import { lookOn } from "./look-on.ts";
import type { Screen } from "./screen.ts";
import { when } from "./until.ts";

const LEAVE_WITHIN_MS = 2_000;
const UNKNOWN_GAME = "This room's game needs a newer Parlour, or a browser.";

/**
 * Plays or watches in a room until the player goes. `invite` is shown whenever they wait for an opponent.
 * Resolves with whether they still hold a seat, or a place in line.
 */
export async function playRoom(
  connection: Connection,
  screen: Screen,
  room: RoomView,
  invite: Invite,
): Promise<boolean> {
  if (!isGame(room.game)) throw new Failure(UNKNOWN_GAME);
  const dialogue = new Dialogue(connection, screen, room);
  let wasMember = false;
  const isOver = (): boolean => {
    wasMember ||= isMember(dialogue.room);
    return connection.state.gone || (wasMember && !isMember(dialogue.room)) || !isGame(dialogue.room.game);
  };
  // Stopping the screen first keeps any question from being asked of someone who has lost their place.
  const stopLooking = when(connection, isOver, screen.stop);
  const stopCommentary = startCommentary(connection, screen);
  await Promise.race([takePart(dialogue, invite), screen.stopped]);
  screen.stop();
  stopCommentary();
  stopLooking();

  const { you, status, game } = dialogue.room;
  if (!isGame(game)) throw new Failure(UNKNOWN_GAME);
  if (isOver()) screen.say(connection.state.gone ? "The room has closed." : whyOut(dialogue.room));
  if (!wasMember || isOver()) return false;
  // Leaving a room with one try in it would lose the result.
  if (status === "finished" && isOneTry(dialogue.room)) return true;
  if (!dialogue.hasQuit && (status !== "finished" || you === null)) return true;
  const reply = await Promise.race([connection.leave(), delay(LEAVE_WITHIN_MS, undefined, { ref: false })]);
  return reply === undefined;
}

async function takePart(dialogue: Dialogue, invite: Invite): Promise<void> {
  while (isGame(dialogue.room.game)) {
    const { room } = dialogue;
    if (room.you === null) await lookOn(dialogue);
    else if (room.status === "playing") await dialogue.playMatch();
    else if (room.status === "waiting") await awaitOpponent(dialogue, invite);
    else if (isOneTry(room)) return;
    else await goOn(dialogue, invite);
  }
}

function whyOut({ removed, leaver }: RoomView): string {
  if (removed) return "You were removed from the room.";
  return leaver?.removed
    ? "Your seat was freed while you were away."
    : "You have left the room on another device.";
}
