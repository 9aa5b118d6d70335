import { t } from "@lingui/core/macro";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { isSolo } from "../session/game-ui.ts";

export function costOfResigning(room: RoomView): string {
  if (isSolo(room)) return t`You'll see the answer, and this one counts as not solved.`;
  return room.line ? t`You lose this match.` : t`You lose this match, and keep your seat.`;
}

export function costOfLeaving(room: RoomView): string {
  const isPlaying = room.status === "playing";
  if (room.you === null) return t`You give up your place in the line.`;
  if (isSolo(room) && isPlaying) return t`The room closes, and this one counts as not solved.`;
  if (isSolo(room)) return t`The room closes.`;
  return isPlaying ? t`You give up your seat, and lose this match.` : t`You give up your seat.`;
}
