import type { RoomView } from "../shared/protocol/views.ts";

/** Whether the viewer has a seat, or a place in the line. */
export function isMember({ you, yourId }: RoomView): boolean {
  return you !== null || yourId !== undefined;
}

/** While the winner stays on, the host is the owner of the line, seated or not. */
export function isHost({ line, owner, you, host }: RoomView): boolean {
  return line ? owner === true : you === host;
}

export function hasBot({ seats }: RoomView): boolean {
  return seats.some((seat) => seat?.bot);
}

export function hasCrowd({ seats }: RoomView): boolean {
  return seats.some((seat) => seat?.crowd);
}

export function isGroup(room: RoomView): boolean {
  return room.line !== undefined || hasCrowd(room);
}

/** Whether the room can be played over days: it is private, and has no timer. */
export function isUnhurried(room: RoomView): boolean {
  return !room.public && !room.turnSeconds;
}

/** Whether the viewer has a seat in such a room, across from someone who is away. */
export function hasFriendAway(room: RoomView): boolean {
  return (
    room.you !== null && isUnhurried(room) && !room.line && room.seats.some((seat) => seat?.online === false)
  );
}

/** Whether the viewer's match with a stranger is over, and that stranger has left, is away or was claimed against. */
export function hasLostStranger(room: RoomView): boolean {
  if (!room.public || room.line || room.status !== "finished" || room.you === null) return false;
  const hasClaimed = room.ending === "claimed" && room.winner === room.you;
  const isBack = room.rematch !== undefined || room.proposal !== undefined;
  return room.seats.includes(null) || room.removeInMs !== undefined || (hasClaimed && !isBack);
}
