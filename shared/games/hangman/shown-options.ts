import type { HangmanOptions } from "./state.ts";
import { isUpload } from "./words/word-list.ts";

/** An uploaded list's name would let anyone draw its words, so it is left out. */
export function shownOptions(options: HangmanOptions): Partial<HangmanOptions> {
  const { rounds, attempts, list, solo, language, exact, picture, daily, challenge } = options;
  const shownList = isUpload(list) || challenge ? undefined : list;
  return { rounds, attempts, list: shownList, solo, language, exact, picture, daily, challenge };
}

/** Someone who names no options may be a program that knows only English and plain keys. */
export function suits(asked: HangmanOptions | undefined, offered: HangmanOptions): boolean {
  if (!asked) return (offered.language ?? "en") === "en" && !offered.exact;
  const describe = (options: HangmanOptions): string =>
    JSON.stringify(shownOptions({ ...options, language: options.language ?? "en" }));
  return describe(asked) === describe(offered);
}
