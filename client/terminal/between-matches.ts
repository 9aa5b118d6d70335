import type { RoomView } from "../../shared/protocol/views.ts";
import type { Dialogue, RoomTest } from "./dialogue.ts";
import { gameNamed } from "./games/registry.ts";
import { hasFreeSeat } from "./players.ts";
import { termsOf } from "./room-lines.ts";
import { type Line, toned } from "./text.ts";

/** How a friend gets into the room. */
export type Invite = (room: RoomView) => Promise<Line[]>;

/** Waits with a seat free, and shows the invite again if the room gets a new link. */
export async function awaitOpponent(dialogue: Dialogue, invite: Invite): Promise<void> {
  const { screen } = dialogue;
  while (hasFreeSeat(dialogue.room)) {
    const { key, game, status, ahead, line, public: isPublic } = dialogue.room;
    const offer = status === "waiting" && !ahead && !line && !isPublic && gameNamed(game).aheadLines?.offer;
    screen.say(...(await invite(dialogue.room)));
    if (offer) screen.say(toned("quiet", offer));
    screen.say(toned("quiet", "Type /cpu to play the CPU instead, or /quit to leave."));
    await dialogue.waitUntil((room) => !hasFreeSeat(room) || room.key !== key);
  }
}

/** After a match, asks a seated player about a proposal, a rematch or a new opponent. */
export async function offerNextMatch(dialogue: Dialogue, invite: Invite): Promise<void> {
  const { connection, room } = dialogue;
  const { proposal, you } = room;
  const stands = (now: RoomView): boolean => questionKey(now) === questionKey(room);
  if (isDecidedByLine(room)) return dialogue.waitUntil((now) => !stands(now));
  if (hasFreeSeat(room)) {
    if (await agreesOrQuits(dialogue, "Wait for another player?", stands))
      await awaitOpponent(dialogue, invite);
    return;
  }
  const isProposer = proposal?.seat === you;
  if (proposal && !isProposer) {
    const accepts = await agrees(dialogue, `Play ${termsOf(proposal)}?`, stands);
    if (accepts) await dialogue.send(connection.accept(proposal.id));
    if (accepts !== false) return;
  }
  while (stands(dialogue.room)) {
    const { rematch } = dialogue.room;
    if (rematch === you || (isProposer && rematch === undefined)) {
      dialogue.screen.say(toned("quiet", "Waiting for their answer…"));
      await dialogue.waitUntil((now) => !stands(now) || now.rematch !== rematch);
    } else if (await agreesOrQuits(dialogue, "Play again?", stands))
      await dialogue.send(connection.rematch());
  }
}

/** A question between matches is withdrawn when this changes. */
function questionKey(room: RoomView): string {
  return [room.turn, room.you, room.proposal?.id, hasFreeSeat(room), isDecidedByLine(room)].join();
}

/** Whether the next match starts by itself, the line is paused, or the evening is over. */
function isDecidedByLine({ line, lineMovesInMs, paused, podium }: RoomView): boolean {
  return lineMovesInMs !== undefined || podium === true || (line !== undefined && paused === true);
}

/** A "no" leaves the room. */
async function agreesOrQuits(dialogue: Dialogue, question: string, stands: RoomTest): Promise<boolean> {
  const answer = await agrees(dialogue, question, stands);
  if (answer === false) dialogue.quit();
  return answer === true;
}

/** Undefined if the question lapses. */
function agrees(dialogue: Dialogue, question: string, stands: RoomTest): Promise<boolean | undefined> {
  const read = (answer: string): boolean | undefined =>
    /^(y|yes|n|no)$/i.test(answer) ? /^y/i.test(answer) : undefined;
  return dialogue.askFor({ text: `${question} (y/n) ` }, stands, read);
}
