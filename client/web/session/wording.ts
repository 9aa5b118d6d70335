import { plural, t } from "@lingui/core/macro";
import type { GameName, Label, MatchOptions, RoomView, SeatView } from "../../../shared/protocol/views.ts";
import { otherSeat, type Pair, type Seat } from "../../../shared/seat.ts";
import { gameUi } from "./game-ui.ts";

/** What someone is called at the start of a sentence, in the page's language unless they chose it. */
export function nameFor({ name, unnamed: number, bot, crowd }: Label): string {
  if (bot) return t`The computer`;
  if (crowd) return t`The crowd`;
  return number === undefined ? name : t`Player ${number}`;
}

/** Who holds a seat, or held it in the match that is shown. If both have the same name, the seat's number is added. */
export function nameOf(room: RoomView, seat: Seat): string {
  const nameIn = (one: Seat): string =>
    nameFor(room.seats[one] ?? room.leaver ?? { name: "", unnamed: one + 1 });
  const name = nameIn(seat);
  return name.toLowerCase() === nameIn(otherSeat(seat)).toLowerCase() ? `${name} (${seat + 1})` : name;
}

/** The same name for use outside a sentence, as on the scoreboard. */
export function labelOf(room: RoomView, seat: Seat): string {
  return room.seats[seat]?.bot ? t`Computer` : nameOf(room, seat);
}

/** "4:05". */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** The seats from left to right: players see themselves on the left. */
export function sidesOf(room: RoomView): Pair<Seat> {
  const near = room.you ?? 0;
  return [near, otherSeat(near)];
}

/** Whoever sits across from the viewer. */
export function opponentOf(room: RoomView): SeatView | null {
  return room.seats[sidesOf(room)[1]];
}

export function opponentName(room: RoomView): string {
  return nameOf(room, sidesOf(room)[1]);
}

/** A pair of numbers from left to right, as in "5–3". */
export function scoreLine(room: RoomView, score: Pair<number>): string {
  return sidesOf(room)
    .map((seat) => score[seat])
    .join("–");
}

/** A level that only a newer server knows has no name. */
export function levelName(level: string): string | undefined {
  return { easy: t`Easy`, normal: t`Normal`, hard: t`Hard` }[level];
}

/** A match's options in a line. */
export function summaryOf(game: GameName, options: MatchOptions, isPublic = false): string {
  const seconds = options.turnSeconds;
  const clock = seconds && plural(seconds, { one: "# second a turn", other: "# seconds a turn" });
  return [gameUi(game).describe(options), clock, isPublic && t`Public room`].filter(Boolean).join(" · ");
}
