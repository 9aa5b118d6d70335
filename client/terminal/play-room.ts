import { setTimeout as delay } from "node:timers/promises";
import { Failure } from "../../shared/failure.ts";
import type { RoomView } from "../../shared/protocol/views.ts";
import type { Connection } from "../connection.ts";
import { hasCrowd, hasFriendAway, isMember } from "../roles.ts";
import { awaitOpponent, type Invite, offerNextMatch } from "./between-matches.ts";
import { startCommentary } from "./commentary.ts";
import type { RoomTest } from "./dialogue.ts";
import { Dialogue, when } from "./dialogue.ts";
import { gameNamed, isGame, isOneTry } from "./games/registry.ts";
import type { Screen } from "./screen.ts";
import { counted, toned } from "./text.ts";

const LEAVE_WITHIN_MS = 2_000;
const UNKNOWN_GAME = "This room's game needs a newer Parlour, or a browser.";

/** Whether the player still has a seat or a place in line, gave it up, or has none for another reason. */
export type Exit = "seated" | "left" | "unseated";

/** Plays or watches in a room until the player goes. `invite` is shown whenever they wait for an opponent. */
export async function playRoom(
  connection: Connection,
  screen: Screen,
  room: RoomView,
  invite: Invite,
): Promise<Exit> {
  if (!isGame(room.game)) throw new Failure(UNKNOWN_GAME);
  const dialogue = new Dialogue(connection, screen, room);
  let wasMember = false;
  const isClosed = (): boolean => connection.state.gone || dialogue.room.closed === true;
  const isOver = (): boolean => {
    wasMember ||= isMember(dialogue.room);
    return isClosed() || (wasMember && !isMember(dialogue.room)) || !isGame(dialogue.room.game);
  };
  // Stopping the screen first keeps any question from being asked of someone who has lost their place.
  const stopWatchingSeat = when(connection, isOver, screen.stop);
  const stopCommentary = startCommentary(connection, screen);
  await Promise.race([takePart(dialogue, invite), screen.stopped]);
  screen.stop();
  stopCommentary();
  stopWatchingSeat();

  const { you, status, game } = dialogue.room;
  if (!isGame(game)) throw new Failure(UNKNOWN_GAME);
  if (isOver()) screen.say(isClosed() ? "The room has closed." : whyOut(dialogue.room));
  if (!wasMember || isOver()) return "unseated";
  // Leaving a room with one try in it would lose the result.
  if (status === "finished" && isOneTry(dialogue.room)) return "seated";
  const isAwaitedBack = hasFriendAway(dialogue.room) || hasCrowd(dialogue.room);
  if (!dialogue.hasQuit && (status !== "finished" || you === null || isAwaitedBack)) return "seated";
  const reply = await Promise.race([connection.leave(), delay(LEAVE_WITHIN_MS, undefined, { ref: false })]);
  if (!reply) return "seated";
  return reply.ok ? "left" : "unseated";
}

async function takePart(dialogue: Dialogue, invite: Invite): Promise<void> {
  while (isGame(dialogue.room.game)) {
    const { room } = dialogue;
    if (room.you === null) await spectate(dialogue);
    else if (room.status === "playing") await playMatch(dialogue);
    else if (room.status === "waiting") await awaitOpponent(dialogue, invite);
    else if (isOneTry(room)) return;
    else await offerNextMatch(dialogue, invite);
  }
}

async function playMatch(dialogue: Dialogue): Promise<void> {
  const begun = dialogue.room;
  const { owesMove, takeTurn, afterMatch } = gameNamed(begun.game);
  // After a gap in the connection, another match may be in play already.
  const isOver = ({ status, sitting, match }: RoomView): boolean =>
    status !== "playing" || sitting !== begun.sitting || match !== begun.match;
  for (;;) {
    await dialogue.waitUntil((room) => isOver(room) || owesMove(room));
    if (isOver(dialogue.room)) return afterMatch?.(dialogue);
    sayTimeLeft(dialogue);
    await takeTurn(dialogue);
  }
}

function sayTimeLeft({ room, connection, screen }: Dialogue): void {
  if (room.turnEndsInMs === undefined) return;
  const leftMs = room.turnEndsInMs - (performance.now() - connection.state.receivedAt);
  screen.say(toned("quiet", `You have ${counted(Math.max(0, Math.round(leftMs / 1_000)), "second")}.`));
}

/** Watches, and takes part in the crowd's votes, until the viewer is given a seat. */
async function spectate(dialogue: Dialogue): Promise<void> {
  while (dialogue.room.you === null) {
    const id = dialogue.room.vote?.id;
    const stands = (room: RoomView): boolean => room.you === null && room.vote?.id === id;
    if (id !== undefined) await vote(dialogue, stands);
    await dialogue.waitUntil((room) => !stands(room));
  }
}

/** At a keyboard the ballot can be changed until the vote closes. The next piped line is meant for the next vote. */
async function vote(dialogue: Dialogue, stands: RoomTest): Promise<void> {
  const { connection, screen } = dialogue;
  const { ballot } = gameNamed(dialogue.room.game);
  let hasVoted = false;
  while (!hasVoted || screen.hasKeyboard) {
    const text = hasVoted ? "Change your vote, or wait: " : ballot.question;
    const move = await dialogue.askFor({ text, isOptional: true }, stands, ballot.moveOf);
    if (!move) return;
    if (!(await dialogue.send(connection.vote(move)))) continue;
    hasVoted = true;
    screen.say(toned("quiet", "Your vote is in."));
  }
}

function whyOut({ removed, unseated }: RoomView): string {
  if (removed) return "You were removed from the room.";
  return unseated ? "Your seat was freed while you were away." : "You have left the room on another device.";
}
