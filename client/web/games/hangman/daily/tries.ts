import { nanoid } from "nanoid";
import { WORD_LANGUAGES, type WordLanguage } from "../../../../../shared/games/hangman/words/languages.ts";
import type { RoomView } from "../../../../../shared/protocol/views.ts";
import { isBoolean, isNumber, isRecord, isString, isToken, objectOf, optional } from "../../../../shapes.ts";
import { pageLanguage } from "../../../ui/language.ts";
import { readStored, store, storedKeys } from "../../../ui/storage.ts";
import { marksOf } from "../match/words.ts";
import { type Day, dayAt, hoursEastAt } from "./days.ts";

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

/** The result of a room's daily word, once it is over. */
export function resultOf(room: RoomView): DailyResult | undefined {
  if (room.game !== "hangman" || !room.view?.daily || !room.view.last) return undefined;
  const { daily: day, attempts, last } = room.view;
  return { ...givenUp(day), solved: last.solved, misses: attempts - last.remaining, marks: marksOf(last) };
}

/** The result of a try whose room was left, when nothing more is known of it. */
export function givenUp(day: Day): DailyResult {
  return { day, hoursEast: hoursEastAt(new Date()), solved: false, misses: 0, marks: "" };
}

const isResult = objectOf({
  solved: isBoolean,
  misses: isNumber,
  hoursEast: optional(isNumber),
  marks: optional(isString),
});

/** This browser's one try at a day's word. The same token, day and language lead back to the same room. */
export interface DailyTry {
  day: Day;
  token: string;
  language: WordLanguage;
  result: DailyResult | undefined;
}

const PREFIX = "daily:";

export function tryOn(day: Day): DailyTry | undefined {
  const { token, language, result } = readStored(PREFIX + day, isRecord) ?? {};
  if (!isToken(token)) return undefined;
  const ended = isResult(result)
    ? { ...result, day, hoursEast: result.hoursEast ?? 0, marks: result.marks ?? "" }
    : undefined;
  return { day, token, language: wordLanguage(language), result: ended };
}

export function allResults(): DailyResult[] {
  return allTries().flatMap(({ result }) => result ?? []);
}

/** The day's try. A new one is stored before the server hears of it, so that every tab has the same. */
export function beginTry(day: Day): DailyTry {
  return (
    tryOn(day) ?? save({ day, token: nanoid(), language: wordLanguage(pageLanguage), result: undefined })
  );
}

/** Keeps the first result of each day, so that nothing is counted twice. */
export function noteResult(token: string, result: DailyResult): void {
  const begun = beginTry(result.day);
  if (!begun.result) save({ ...begun, token, result });
}

/** Stores a finished word's result. A player who has just left has no seat, so is known by the token. */
export function keepScore(room: RoomView, token: string): void {
  const result = resultOf(room);
  if (result && (room.you !== null || tryOn(result.day)?.token === token)) noteResult(token, result);
}

/** The tokens of today's try and of finished ones, whose rooms need no place in a list. */
export function unlistedTokens(): Set<string> {
  const today = dayAt(new Date());
  return new Set(allTries().flatMap(({ day, token, result }) => (result || day === today ? token : [])));
}

function allTries(): DailyTry[] {
  return storedKeys(PREFIX).flatMap((key) => tryOn(key.slice(PREFIX.length)) ?? []);
}

function wordLanguage(code: unknown): WordLanguage {
  return WORD_LANGUAGES.find((language) => language === code) ?? "en";
}

function save(dailyTry: DailyTry): DailyTry {
  store(PREFIX + dailyTry.day, dailyTry);
  return dailyTry;
}
