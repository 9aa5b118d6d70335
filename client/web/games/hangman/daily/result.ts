import type { RoomView } from "../../../../../shared/protocol/views.ts";
import { marksOf } from "../match/words.ts";
import { type Day, hoursEastAt } from "./days.ts";

/** How one daily word ended. */
export interface DailyResult {
  day: Day;
  /** The player's time zone then. */
  hoursEast: number;
  solved: boolean;
  /** Attempts used up, by wrong guesses or the hint. */
  misses: number;
  /** A mark for each guess, which gives no letter away. */
  marks: string;
}

/** How a room's word ended, if it is a daily word and has. */
export function resultOf(room: RoomView): DailyResult | undefined {
  if (room.game !== "hangman" || !room.view?.daily || !room.view.last) return undefined;
  const { daily: day, attempts, last } = room.view;
  return { ...givenUp(day), solved: last.solved, misses: attempts - last.remaining, marks: marksOf(last) };
}

/** The result of a try whose room was left, when nothing more is known of it. */
export function givenUp(day: Day): DailyResult {
  return { day, hoursEast: hoursEastAt(new Date()), solved: false, misses: 0, marks: "" };
}

export function readResult(day: Day, stored: unknown): DailyResult | undefined {
  const { solved, misses, hoursEast, marks }: Record<string, unknown> = Object(stored);
  if (typeof solved !== "boolean" || typeof misses !== "number") return undefined;
  return { day, solved, misses, hoursEast: Number(hoursEast), marks: typeof marks === "string" ? marks : "" };
}
