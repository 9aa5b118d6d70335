import { t } from "@lingui/core/macro";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { hasBot, hasCrowd, isGroup } from "../../roles.ts";
import { isSolo } from "../session/game-ui.ts";
import { opponentName, scoreLine } from "../session/wording.ts";

export function costOfResigning(room: RoomView): string {
  if (isSolo(room)) return t`You'll see the answer, and this one counts as not solved.`;
  return room.line ? t`You lose this match.` : t`You lose this match, and keep your seat.`;
}

export function costOfLeaving(room: RoomView): string {
  const isPlaying = room.status === "playing";
  if (room.you === null) return t`You give up your place in the line.`;
  if (hasCrowd(room))
    return t`The game ends for everyone, and cannot be started again. They all see how it ended.`;
  if (isSolo(room) && isPlaying) return t`The room closes, and this one counts as not solved.`;
  if (isSolo(room)) return t`The room closes.`;
  const cost = isPlaying ? t`You give up your seat, and lose this match.` : t`You give up your seat.`;
  if (isGroup(room) || room.public) return cost;
  if (room.seats.includes(null) || hasBot(room))
    return `${cost} ${t`The room closes, and nobody can play in it again.`}`;
  const name = opponentName(room);
  return `${cost} ${t`Your score with ${name} is kept if you come back before anyone else sits down. To take a break, just close the page.`}`;
}

export function costOfRemoving(room: RoomView): string {
  const cost =
    room.status === "playing"
      ? t`This frees the seat. The match stops, and nobody wins or loses.`
      : t`This frees the seat for someone else.`;
  if (room.public || hasBot(room) || isGroup(room)) return cost;
  const [name, score] = [opponentName(room), scoreLine(room, room.tally)];
  if (score === "0–0")
    return `${cost} ${t`Once someone else sits down, your history and your chat with ${name} are gone for good.`}`;
  return `${cost} ${t`Once someone else sits down, your ${score} in matches with ${name}, your history and your chat are gone for good.`}`;
}
