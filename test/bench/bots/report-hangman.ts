import { readFileSync } from "node:fs";
import { loadDictionary } from "../../../server/hangman/dictionaries/load.ts";
import { shippedLists } from "../../../server/hangman/lists/shipped.ts";
import { type Dictionary, kindOf } from "../../../shared/games/hangman/words/dictionary.ts";
import { playableWord } from "../../../shared/games/hangman/words/entry-checks.ts";
import { startingList } from "../../../shared/games/hangman/words/word-list.ts";
import { hasWords, LANGUAGES, type Language } from "../../../shared/languages.ts";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { BOT_LEVELS } from "../../../shared/protocol/views.ts";
import { seededRandom } from "../../support/random.ts";
import { heading, percent, row, times } from "./figures.ts";
import { guessWord, setWords, spread, wordsOf } from "./hangman.ts";
import { commonWords, holdOut, listed, sample } from "./samples.ts";

const SAMPLE = 1000;

/** Words that begin with the same six letters are mostly one family: "juggle", "juggler", "juggled". */
const FAMILY_LETTERS = 6;

/** For each level, whether it solves each word. */
function solvedBy(seed: string, secrets: string[], dictionary: Dictionary, exact = false): boolean[][] {
  const table = { words: wordsOf(dictionary), random: seededRandom(seed), exact };
  return BOT_LEVELS.map((level) => secrets.map((word) => guessWord(word, { ...table, level }).solved));
}

function reportSolved(label: string, secrets: string[], dictionary: Dictionary, exact = false): void {
  row(`${label} (${secrets.length})`, ...solvedBy(label, secrets, dictionary, exact).map(percent));
}

/** Holds out one tenth of the words after another, until there are enough. */
function reportHeldOut(label: string, language: Language, group?: (word: string) => string): void {
  const solved = BOT_LEVELS.map(() => []);
  for (let tenth = 0; tenth < 10 && solved[0].length < SAMPLE; tenth++) {
    const { unknown, dictionary } = holdOut(language, { tenth, group });
    const outcomes = solvedBy(label, spread(unknown, SAMPLE), dictionary);
    for (const [level, all] of solved.entries()) all.push(...outcomes[level]);
  }
  row(`${label} (${solved[0].length})`, ...solved.map(percent));
}

function readWords(file: string): string[] {
  const lines = readFileSync(file, "utf8").split("\n");
  const words = lines.map(playableWord).flatMap((one) => (one instanceof Refusal ? [] : one.word));
  if (words.length === 0) throw new Error(`${file} holds no playable word.`);
  return words;
}

export function reportGuessers(): void {
  const dictionary = loadDictionary("en");
  heading("English words solved with six attempts");
  row("", ...BOT_LEVELS);
  reportSolved("common words", commonWords(), dictionary);
  reportSolved("what friends set", sample("friends"), dictionary);
  reportSolved("countries", listed("countries"), dictionary);
  reportHeldOut("held-out words", "en");
  reportHeldOut("held-out word families", "en", (word) => word.slice(0, FAMILY_LETTERS));
}

export function reportLanguages(): void {
  heading("Other languages' words solved with six attempts");
  row("", ...BOT_LEVELS);
  for (const language of LANGUAGES.filter((language) => language !== "en")) {
    const dictionary = loadDictionary(language);
    const common = spread(commonWords(language), SAMPLE);
    reportSolved(`${language}: common words`, common, dictionary);
    reportSolved(`${language}: the same, when accents count`, common, dictionary, true);
    if (hasWords(language))
      reportSolved(`${language}: its lists`, listed(startingList(language)), dictionary);
    reportHeldOut(`${language}: held-out words`, language);
  }
}

export function reportWordFile(file: string, language: Language): void {
  const words = readWords(file);
  const dictionary = loadDictionary(language);
  const isKnown = (word: string) => kindOf(word, dictionary) !== undefined;
  heading(`Words of ${file} solved with six attempts`);
  row("", ...BOT_LEVELS);
  const parts = {
    "in the dictionary": words.filter(isKnown),
    "outside it": words.filter((word) => !isKnown(word)),
  };
  reportSolved("all", spread(words, SAMPLE), dictionary);
  if (Object.values(parts).some((part) => part.length === 0)) return;
  for (const [label, part] of Object.entries(parts)) reportSolved(label, spread(part, SAMPLE), dictionary);
}

export function reportSetters(): void {
  const dictionary = loadDictionary("en");
  const lists = {
    fruits: shippedLists().get("fruits"),
    "common words": { entries: commonWords().map((word) => ({ word })) },
  };
  heading("Words solved by the normal guesser, of 500 set by each level");
  row("", ...BOT_LEVELS);
  for (const [name, list] of Object.entries(lists)) {
    const random = seededRandom(name);
    const words = { ...wordsOf(dictionary), list };
    const solved = (level) =>
      times(
        500,
        () => guessWord(setWords(1, level, words, random)[0].word, { level: "normal", words, random }).solved,
      );
    row(name, ...BOT_LEVELS.map((level) => percent(solved(level))));
  }
}
