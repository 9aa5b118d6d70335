import { pick, type Random } from "../../../random.ts";
import type { Dictionary } from "../../../words/dictionary.ts";
import { lettersOf, type Script } from "../../../words/letters.ts";
import { symbolAt } from "../../../words/spelling.ts";
import type { BotLevel } from "../../levels.ts";
import type { Words } from "../words.ts";
import { BLANK, type Board, boardOf, type Fillings, noFillings } from "./board.ts";
import { addImaginedWords } from "./imagined-words.ts";
import { addKnownWords, type Favourite } from "./known-words.ts";

/** What a guesser can see of the word in play. */
export interface Sight {
  masked: string;
  script: Script;
  keys: readonly string[];
  guessed: readonly string[];
  remaining: number;
}

/** What one word of the phrase might be. */
interface Reading extends Fillings {
  favourite: Favourite;
}

/** Every key of each script, from the commonest in English, Russian or Greek words to the rarest. */
const BY_FREQUENCY: Record<Script, string[]> = {
  latin: [..."eaisrntolcudpmhgbyfvkwzxqj"],
  cyrillic: [..."оаеинртслвкпмудяыіьзбгчйхжшюцщфјэъїєљњћђџѕґ"],
  greek: [..."αοιεστνηρπκμυλωγδχθφβξζψ"],
};

/** A casual guesser starts to think of words once this share of the letters shows, and does so more often at this rate. */
const ATTENTION = { easy: { from: 0.4, rate: 0.8 }, normal: { from: 1 / 3, rate: 1.6 } };

/** When it does not think, it tries one of this many of the commonest letters left. */
const HABITUAL_LETTERS = 3;

/** A wrong word costs an attempt that a letter might not have, so the word is guessed only when it is this likely. */
const SURE = 0.98;

/** The drafts that one guess may carry, summed over its blanks. It bounds the time taken. */
const DRAFT_BUDGET = 800;

/** The hard guesser's next guess: the whole word when it is sure, and otherwise the likeliest letter. */
export function guessKeenly(sight: Sight, words: Words): string {
  if (sight.script !== "latin") return likeliestLetter(sight, []);
  const { dictionary } = words;
  const board = boardOf(sight.masked, sight.guessed);
  const width = DRAFT_BUDGET / blanksIn(sight.masked);
  const readings = board.patterns.map((pattern) => {
    const reading = lookUp(pattern, board, dictionary);
    if (pattern.includes(BLANK)) addImaginedWords(reading, pattern, board.tried, dictionary.spelling, width);
    return reading;
  });
  const mayRiskWord = sight.remaining > 1 && board.wrongWords.length === 0;
  return (mayRiskWord && surePhrase(readings, words)) || likeliestLetter(sight, readings);
}

/** A letter guessed as a person would: by habit at first, and more and more by thinking of words as the gaps close. */
export function guessCasually(
  sight: Sight,
  level: Exclude<BotLevel, "hard">,
  dictionary: Dictionary,
  random: Random,
): string {
  const shown = lettersOf(sight.masked).length;
  const { from, rate } = ATTENTION[level];
  const thinks = random() < rate * (shown / (shown + blanksIn(sight.masked)) - from);
  if (!thinks || sight.script !== "latin") return pick(lettersLeft(sight).slice(0, HABITUAL_LETTERS), random);
  const board = boardOf(sight.masked, sight.guessed);
  const readings = board.patterns.map((pattern) => lookUp(pattern, board, dictionary));
  return likeliestLetter(sight, readings);
}

/** The favourite for each pattern, if together they are all but certain. A wrong guess is shown, so it must be polite. */
function surePhrase(readings: Reading[], words: Words): string | undefined {
  const phrase = readings.map(({ favourite }) => favourite.word);
  const chance = readings.reduce((product, { favourite, total }) => (product * favourite.weight) / total, 1);
  return chance >= SURE && phrase.every((word) => words.suitsStrangers(word)) ? phrase.join(" ") : undefined;
}

/** What the dictionary makes of one pattern. */
function lookUp(pattern: string, board: Board, dictionary: Dictionary): Reading {
  const fillings = noFillings();
  if (!pattern.includes(BLANK)) return { ...fillings, total: 1, favourite: { word: pattern, weight: 1 } };
  const favourite = addKnownWords(fillings, pattern, board, dictionary);
  return { ...fillings, favourite };
}

/** The letter least likely to be missing from every word. With nothing to go on, that is the commonest left. */
function likeliestLetter(sight: Sight, readings: Reading[]): string {
  const missChance = (letter: string): number =>
    readings.reduce(
      (product, { byLetter, total }) => product * (1 - (byLetter[symbolAt(letter, 0)] ?? 0) / (total || 1)),
      1,
    );
  return lettersLeft(sight).reduce((best, letter) => (missChance(letter) < missChance(best) ? letter : best));
}

/** The keys not yet guessed, commonest first. While the word is unsolved there is always one. */
function lettersLeft({ script, keys, guessed }: Sight): string[] {
  return [...new Set([...BY_FREQUENCY[script], ...keys])].filter(
    (key) => keys.includes(key) && !guessed.includes(key),
  );
}

/** How many letters are still hidden. */
function blanksIn(masked: string): number {
  return masked.split(BLANK).length - 1;
}
