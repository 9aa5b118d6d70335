import { plural, t } from "@lingui/core/macro";
import type { FinishedWord } from "../../../../../shared/games/hangman/state.ts";
import { cellsOf } from "../../../../../shared/games/hangman/words/letters.ts";
import type { RoomView } from "../../../../../shared/protocol/views.ts";
import { otherSeat, type Seat } from "../../../../../shared/seat.ts";
import { nameOf } from "../../../session/wording.ts";

/** "blank, p, p, blank, blank", for reading aloud. */
export function spelledOut(masked: string): string {
  return cellsOf(masked)
    .map((cell) => (cell === "_" ? t`blank` : cell === " " ? t`space` : cell))
    .join(", ");
}

export function attemptsLeft(remaining: number): string {
  return plural(remaining, { one: "# attempt left", other: "# attempts left" });
}

export function clockToll(timeouts: number): string {
  return plural(timeouts, {
    one: "Time ran out once, which cost an attempt.",
    other: "Time ran out # times, and each cost an attempt.",
  });
}

export function withdrawalBy(room: RoomView, setter: Seat): string {
  const name = nameOf(room, setter);
  return room.you === setter
    ? t`You took your word back. You can only do that once.`
    : t`${name} took the word back, and is choosing again.`;
}

/** How a word ended. Only between two players are the attempts left worth points. */
export function fateOf(room: RoomView, { setter, solved, remaining }: FinishedWord): string {
  const name = nameOf(room, otherSeat(setter));
  const isYours = room.you === otherSeat(setter);
  if (!solved && remaining > 0) return t`This word wasn't finished.`;
  if (!solved) return isYours ? t`You ran out of attempts.` : t`${name} ran out of attempts.`;
  if (room.game === "hangman" && (room.view?.solo || room.view?.againstCrowd)) {
    return plural(remaining, {
      one: "Solved with # attempt to spare.",
      other: "Solved with # attempts to spare.",
    });
  }
  return isYours
    ? plural(remaining, { one: "You solved it: # point.", other: "You solved it: # points." })
    : plural(remaining, { one: `${name} solved it: # point.`, other: `${name} solved it: # points.` });
}
