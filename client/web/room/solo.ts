import { hasMatch, type RoomView } from "../../../shared/protocol/views.ts";
import { faceOf } from "../games/registry.ts";

/** Whether the room's game is one that is played alone. */
export function isSolo(room: RoomView): boolean {
  return hasMatch(room) && faceOf(room.game).solo?.(room, []) !== undefined;
}
