import { nanoid } from "nanoid";
import { WORD_LANGUAGES, type WordLanguage } from "../../../../../shared/games/hangman/words/languages.ts";
import { TOKEN_PATTERN } from "../../../../../shared/protocol/identifiers.ts";
import { pageLanguage } from "../../../ui/language.ts";
import { withStorage } from "../../../ui/storage.ts";
import { type Day, dayAt } from "./days.ts";
import { type DailyResult, readResult } from "./result.ts";

/** This browser's one try at a day's word. The same token, day and language lead back to the same room. */
export interface DailyTry {
  day: Day;
  token: string;
  language: WordLanguage;
  result: DailyResult | undefined;
}

const PREFIX = "daily:";
const KEY_PATTERN = /^daily:\d{4}-\d\d-\d\d$/;

export function tryOn(day: Day): DailyTry | undefined {
  return withStorage((storage) => {
    const { token, language, result }: Record<string, unknown> = JSON.parse(
      storage.getItem(PREFIX + day) ?? "",
    );
    if (typeof token !== "string" || !TOKEN_PATTERN.test(token)) return undefined;
    return { day, token, language: wordLanguage(language), result: readResult(day, result) };
  });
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

/** The tokens of today's try and of finished ones, whose rooms need no place in a list. */
export function unlistedTokens(): Set<string> {
  const today = dayAt(new Date());
  return new Set(allTries().flatMap(({ day, token, result }) => (result || day === today ? token : [])));
}

function allTries(): DailyTry[] {
  const keys = withStorage((storage) => Object.keys(storage).filter((key) => KEY_PATTERN.test(key))) ?? [];
  return keys.flatMap((key) => tryOn(key.slice(PREFIX.length)) ?? []);
}

function wordLanguage(code: unknown): WordLanguage {
  return WORD_LANGUAGES.find((language) => language === code) ?? "en";
}

function save(dailyTry: DailyTry): DailyTry {
  withStorage((storage) => storage.setItem(PREFIX + dailyTry.day, JSON.stringify(dailyTry)));
  return dailyTry;
}
