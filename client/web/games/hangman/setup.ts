import { plural, t } from "@lingui/core/macro";
import { startingList } from "../../../../shared/games/hangman/words/word-list.ts";
import { hasWords } from "../../../../shared/languages.ts";
import type { ServerInfo } from "../../../../shared/protocol/http.ts";
import type { BotLevel, MatchOptions, RoomView } from "../../../../shared/protocol/views.ts";
import { serverInfo } from "../../session/server.ts";
import { languageName, pageLanguage } from "../../ui/language.ts";
import { listTitle } from "./lists/list-option.ts";
import { DEFAULT_ATTEMPTS, soloInPageLanguage } from "./match/view.ts";
import { pictureFor } from "./picture/choice.ts";

export const DEFAULT_ROUNDS = 2;

export function defaultOptions(): MatchOptions {
  return { language: pageLanguage, list: startingList(pageLanguage), picture: pictureFor() };
}

/** The options for the next solo word, if the page's language has changed under it. A language that was chosen stays. */
export function optionsFollowingPage({ code, options }: RoomView): MatchOptions | undefined {
  const { language = "en", list } = options;
  const wasPageLanguage = soloInPageLanguage.value === `${code} ${language}`;
  if (language === pageLanguage || !wasPageLanguage || !shippedList(list)?.language) return undefined;
  return { ...options, language: pageLanguage, list: startingList(pageLanguage) };
}

/** The server's own list of this name. An uploaded one is not among them. */
export function shippedList(name: string | undefined): ServerInfo["lists"][number] | undefined {
  return serverInfo.value?.lists.find((list) => list.name === name);
}

/** Strangers get only words that the server knows, so not an uploaded list's, nor a language's with no dictionary. */
export function suitsStrangers({ list, language = "en" }: MatchOptions): boolean {
  return hasWords(language) && (!list || shippedList(list) !== undefined);
}

/** The length of the match and its list, and whatever else is out of the ordinary. */
export function describeOptions(options: MatchOptions): string {
  const { solo, list, exact, picture } = options;
  const { rounds = DEFAULT_ROUNDS, attempts = DEFAULT_ATTEMPTS, language = "en" } = options;
  return [
    solo ? t`Solo` : plural(rounds, { one: "# word each", other: "# words each" }),
    // A room does not tell the name of an uploaded list.
    (list && listTitle(list)) || t`Own words`,
    attempts !== DEFAULT_ATTEMPTS && plural(attempts, { one: "# attempt", other: "# attempts" }),
    language !== pageLanguage && languageName(language),
    exact && t`Accents count`,
    picture === "balloons" && t`Balloons`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** In solo play the computer never guesses, and it guesses less well in Russian and Greek. */
export function describeLevel(level: BotLevel, { solo, language = "en" }: MatchOptions): string {
  if (solo) {
    return {
      easy: t`Picks easy words.`,
      normal: t`Picks any word, easy or hard.`,
      hard: t`Picks tricky words.`,
    }[level];
  }
  if (level === "easy") return t`Picks easy words, and is a poor guesser.`;
  if (language === "el") {
    return level === "normal"
      ? t`Picks any word, but knows only a little Greek.`
      : t`Picks tricky words, but knows only a little Greek.`;
  }
  if (level === "hard") return t`Picks tricky words, and solves most of yours.`;
  return language === "ru"
    ? t`Picks any word, but often misses yours.`
    : t`Picks any word, and guesses like a person.`;
}
