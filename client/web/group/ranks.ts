import type { RoomView } from "../../../shared/protocol/views.ts";

export type Ranked = NonNullable<RoomView["standings"]>[number] & { rank: number };

/** The standings with each person's rank. Those with equal wins share one, and the next is not skipped. */
export function ranked(room: RoomView): Ranked[] {
  // A host may have removed someone for their name, which must not stay on the screen.
  const standings = room.standings?.filter(({ removed }) => !removed) ?? [];
  const levels = [...new Set(standings.map(({ wins }) => wins))];
  return standings.map((row) => ({ ...row, rank: levels.indexOf(row.wins) + 1 }));
}

export function winnersOf(room: RoomView): Ranked[] {
  return ranked(room).filter(({ wins }) => wins > 0);
}
