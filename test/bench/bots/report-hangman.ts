import { readFileSync } from "node:fs";
import { packagePath } from "../../../server/package.ts";
import { loadDictionary } from "../../../server/words/dictionary.ts";
import { BOT_LEVELS } from "../../../shared/games/levels.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { plainLetters } from "../../../shared/words/letters.ts";
import { playableWord } from "../../../shared/words/playable.ts";
import { seededRandom } from "../../support/random.ts";
import { heading, percent, row, times } from "./figures.ts";
import { commonWords, guessWord, holdOut, setWords, spread, wordsOf } from "./hangman.ts";

const SAMPLE = 2000;

/** Words that begin with the same six letters are mostly one family: "juggle", "juggler", "juggled". */
const FAMILY_LETTERS = 6;

function reportSolved(label: string, secrets: string[], dictionary = loadDictionary()): void {
  const table = { words: wordsOf(dictionary), random: seededRandom(label) };
  const solved = BOT_LEVELS.map((level) =>
    secrets.map((word) => guessWord(word, { ...table, level }).solved),
  );
  row(`${label} (${secrets.length})`, ...solved.map(percent));
}

function readWords(file: string): string[] {
  const lines = readFileSync(file, "utf8").split("\n");
  const words = lines.map(playableWord).flatMap((one) => (one instanceof Refusal ? [] : one.word));
  if (words.length === 0) throw new Error(`${file} holds no playable word.`);
  return words;
}

export function reportGuessers(): void {
  heading("Words solved with six attempts");
  row("", ...BOT_LEVELS);
  reportSolved("common words", commonWords());
  const single = holdOut();
  reportSolved("held-out words", spread(single.unknown, SAMPLE), single.dictionary);
  const families = holdOut((word) => word.slice(0, FAMILY_LETTERS));
  reportSolved("held-out word families", spread(families.unknown, SAMPLE), families.dictionary);
}

export function reportWordFile(file: string): void {
  const words = readWords(file);
  const isKnown = (word: string) => loadDictionary().has(plainLetters(word));
  heading(`Words of ${file} solved with six attempts`);
  row("", ...BOT_LEVELS);
  const parts = {
    "in the dictionary": words.filter(isKnown),
    "outside it": words.filter((word) => !isKnown(word)),
  };
  reportSolved("all", spread(words, SAMPLE));
  if (Object.values(parts).some((part) => part.length === 0)) return;
  for (const [label, part] of Object.entries(parts)) reportSolved(label, spread(part, SAMPLE));
}

export function reportSetters(): void {
  const lists = { fruits: readWords(packagePath("data", "fruits.txt")), "common words": commonWords() };
  heading("Words solved by the normal guesser, of 500 set by each level");
  row("", ...BOT_LEVELS);
  for (const [name, list] of Object.entries(lists)) {
    const random = seededRandom(name);
    const words = wordsOf(
      loadDictionary(),
      list.map((word) => ({ word })),
    );
    const solved = (level) =>
      times(
        500,
        () => guessWord(setWords(1, level, words, random)[0].word, { level: "normal", words, random }).solved,
      );
    row(name, ...BOT_LEVELS.map((level) => percent(solved(level))));
  }
}
