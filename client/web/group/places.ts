import { t } from "@lingui/core/macro";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { MOST_GUESTS } from "../../../shared/room/guests.ts";
import { otherSeat } from "../../../shared/seat.ts";
import { nameFor, nameOf } from "../session/wording.ts";

export type Guest = NonNullable<RoomView["line"]>[number];

/** Who will sit down next. Anyone who is away is passed over. */
export function nextGuest({ line }: RoomView): Guest | undefined {
  return line?.find(({ online }) => online);
}

export function isNext(room: RoomView): boolean {
  return room.yourId !== undefined && !room.podium && nextGuest(room)?.id === room.yourId;
}

export function isLineFull({ line = [] }: RoomView): boolean {
  return line.length >= MOST_GUESTS;
}

/** Who is to play next, once a match is over. */
export function whoIsNext(room: RoomView): string {
  const guest = nextGuest(room);
  if (!guest)
    return room.lineMovesInMs === undefined
      ? t`Nobody is waiting to play`
      : t`The next match is about to start`;
  const name = nameFor(guest);
  return guest.id === room.yourId ? t`You're next!` : t`${name} is next`;
}

/** Who gives way to the next guest, once a match is over. */
export function whoGivesWay(room: RoomView): string | undefined {
  const { winner, ending, you, seats } = room;
  if (winner === null || !nextGuest(room) || seats.some((seat) => !seat || seat.bot)) return undefined;
  if (ending === "abandoned") return t`Whoever didn't move goes to the back of the line.`;
  if (winner === "draw")
    return t`After a draw, whoever has been playing longer goes to the back of the line.`;
  if (you === otherSeat(winner)) return t`You go to the back of the line.`;
  const name = nameOf(room, winner);
  if (!seats[winner]?.online)
    return t`${name} is away, and stays on only if nobody else is waiting for the seat.`;
  return you === winner ? t`You stay on.` : t`${name} stays on.`;
}
