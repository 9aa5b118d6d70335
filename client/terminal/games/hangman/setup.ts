import { resolve } from "node:path";
import { Failure } from "../../../../shared/failure.ts";
import { dateAt } from "../../../../shared/games/hangman/series/daily.ts";
import { DEFAULT_LIST, startingList } from "../../../../shared/games/hangman/words/word-list.ts";
import { LANGUAGES } from "../../../../shared/languages.ts";
import type { MatchOptions } from "../../../../shared/protocol/views.ts";
import { HOUR_MS } from "../../../../shared/time.ts";
import { isString } from "../../../shapes.ts";
import { choose } from "../../choose.ts";
import type { GameFlag, GameFlags, ListSource, Setup } from "../../game.ts";
import { summaryLines } from "../../reading-lines.ts";
import type { Screen } from "../../screen.ts";

const OTHER_LANGUAGES = LANGUAGES.filter((language) => language !== "en");

export const FLAGS: GameFlag[] = [
  {
    name: "list",
    value: "name",
    meaning: `the Hangman word list; ${DEFAULT_LIST} unless given`,
    conflicts: ["words"],
  },
  { name: "words", value: "file", meaning: "play Hangman with a word list of your own" },
  { name: "daily", meaning: "with --server: today's Hangman word", conflicts: ["list", "words", "friend"] },
];

/** Offers the English lists and the host's own, and then one mixed list for each other language. */
export async function askForList(screen: Screen, source: ListSource): Promise<GameFlags> {
  const lists = await source.lists();
  const names = new Intl.DisplayNames("en", { type: "language" });
  const mixes = OTHER_LANGUAGES.flatMap((language) =>
    lists
      .filter(({ name }) => name === startingList(language))
      .map(({ name }) => ({ name, title: `Words in ${names.of(language)}` })),
  );
  const choices = [...lists.filter(({ language = "en" }) => language === "en"), ...mixes];
  return { list: (await choose(screen, "Which words?", choices, DEFAULT_LIST)).name };
}

export function setupFor(flags: GameFlags): Setup {
  if (flags.daily) return dailySetup();
  const [list, words] = [flags.list, flags.words].map((value) => (isString(value) ? value : undefined));
  return {
    options: { solo: flags.solo ? true : undefined, list },
    file: words && resolve(words),
    async prepare(screen, source) {
      if (words === undefined) return list === undefined ? {} : optionsForList(list, source);
      const added = await source.addList(words);
      screen.say(...summaryLines(added.reading));
      return { list: added.list };
    },
  };
}

/** The word of the date where the player is. */
function dailySetup(): Setup {
  const hoursEast = -new Date().getTimezoneOffset() / 60;
  return {
    options: { daily: dateAt(Date.now() + hoursEast * HOUR_MS) },
    async prepare(_, { isServer }) {
      if (!isServer) throw new Failure("The daily word is a server's own: add --server and its address.");
      return { hoursEast };
    },
  };
}

/** A list in another language is played by that language's letters. */
async function optionsForList(list: string, source: ListSource): Promise<MatchOptions> {
  const lists = await source.lists();
  const listed = lists.find(({ name }) => name === list);
  // A server has lists that it does not name, so it checks for itself.
  if (!listed && !source.isServer) {
    const names = lists.map(({ name }) => name).sort();
    throw new Failure(`There is no such list: choose from ${names.join(", ")}.`);
  }
  const language = OTHER_LANGUAGES.find((other) => other === listed?.language);
  return language ? { language } : {};
}
