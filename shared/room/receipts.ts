import { findMember, type Room } from "./room.ts";

const IDS_KEPT = 8;
const PLAYERS_KEPT = 32;

/** Whether the room has applied this command already. */
export function hasReceipt(room: Room, player: string, id: string): boolean {
  return room.receipts.some((receipt) => receipt.player === player && receipt.ids.includes(id));
}

/** Whether a player once had a seat or a place in line here, and has neither now. */
export function hasLeft(room: Room, player: string): boolean {
  return !findMember(room, player) && room.receipts.some((receipt) => receipt.player === player);
}

/** Notes a command as applied. Those who left keep their receipts too, until many others have come and gone. */
export function withReceipt(room: Room, player: string, id: string): Room["receipts"] {
  const earlier = room.receipts.find((receipt) => receipt.player === player)?.ids ?? [];
  const others = room.receipts.filter((receipt) => receipt.player !== player);
  const forgotten =
    others.length >= PLAYERS_KEPT + (room.line?.guests.length ?? 0) &&
    others.find((receipt) => !findMember(room, receipt.player));
  // Unlike a spread, `concat` leaves no spare capacity for every open room to keep.
  const ids = earlier.slice(1 - IDS_KEPT).concat(id);
  return others.filter((receipt) => receipt !== forgotten).concat({ player, ids });
}
