import type { BotLevel } from "../../../protocol/views.ts";
import { pick, type Random } from "../../../random.ts";
import type { Words } from "../game.ts";
import type { Dictionary } from "../words/dictionary.ts";
import { lettersOf, type Script, scriptOf } from "../words/letters.ts";
import { BLANK, boardOf, type Sight } from "./board.ts";
import { addCompounds } from "./compounds.ts";
import { addImaginedWords } from "./imagined-words.ts";
import { knownWords, type Reading, spell } from "./known-words.ts";

/** For a word in another script than the dictionary's: the keys from the commonest in English, Russian or Greek. */
const BY_FREQUENCY: Record<Script, string> = {
  latin: "eaisrntolcudpmhgbyfvkwzxqj",
  cyrillic: "оаеинртслвкпмудяыіьзбгчйхжшюцщфјэъїєљњћђџѕґ",
  greek: "αοιεστνηρπκμυλωγδχθφβξζψ",
};

/** A casual guesser starts to think of words once this share of the letters shows, and does so more often at this rate. */
const ATTENTION = { easy: { from: 0.4, rate: 0.8 }, normal: { from: 1 / 3, rate: 1.6 } };

/** When it does not think, it tries one of this many of the commonest letters left. */
const HABITUAL_LETTERS = 3;

/** A wrong word costs an attempt that a letter might not have, so the word is guessed only when it is this likely. */
const SURE = 0.98;

/** These bound the time that a guess takes: the entries read for all its words, and the drafts kept for all its blanks. */
const BUDGET = { carefulEntries: 40_000, casualEntries: 12_000, compoundEntries: 200_000, drafts: 800 };

/** The hard guesser's next guess: the whole word when it is sure, and otherwise the likeliest letter. */
export function guessCarefully(sight: Sight, words: Words): string {
  return guessFrom(analyse(sight, words.dictionary), words);
}

/** The likeliest letter and, if they are all but certain, the words of the answer. */
export interface Analysis {
  key: string;
  sure?: string[] | undefined;
}

/** A wrong guess is shown, so the whole answer is guessed only if it is polite. */
export function guessFrom({ key, sure }: Analysis, { suitsStrangers, isRude }: Words): string {
  return sure?.every(suitsStrangers) && !isRude(sure.join(" ")) ? sure.join(" ") : key;
}

/** The slow part of a guess, which needs nothing but a dictionary. */
export function analyse(sight: Sight, dictionary: Dictionary): Analysis {
  if (!canRead(sight, dictionary)) return { key: likeliestKey(sight, [], dictionary) };
  const board = boardOf(sight, dictionary);
  const width = BUDGET.drafts / blanksIn(sight.masked);
  const readings = board.patterns.map((pattern) => {
    const reading = knownWords(pattern, board, dictionary, BUDGET.carefulEntries / board.patterns.length);
    if (!pattern.includes(BLANK)) return reading;
    addCompounds(reading, pattern, board, dictionary, BUDGET.compoundEntries / board.patterns.length);
    addImaginedWords(reading, pattern, board, dictionary, width);
    return reading;
  });
  const mayRiskWord = sight.remaining > 1 && board.wrongWords.length === 0;
  return {
    key: likeliestKey(sight, readings, dictionary),
    sure: mayRiskWord ? sureWords(readings, dictionary) : undefined,
  };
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
  if (!thinks || !canRead(sight, dictionary)) {
    return pick(keysLeft(sight, dictionary).slice(0, HABITUAL_LETTERS), random);
  }
  const board = boardOf(sight, dictionary);
  const reach = BUDGET.casualEntries / board.patterns.length;
  const readings = board.patterns.map((pattern) => knownWords(pattern, board, dictionary, reach));
  return likeliestKey(sight, readings, dictionary);
}

function canRead({ script }: Sight, { codes }: Dictionary): boolean {
  return script === scriptOf(codes.letters[0] ?? "");
}

/** The favourite for each pattern, if together they are all but certain. */
function sureWords(readings: Reading[], { codes }: Dictionary): string[] | undefined {
  const chance = readings.reduce(
    (product, { favouriteWeight, total }) => (product * favouriteWeight) / total,
    1,
  );
  return chance >= SURE ? readings.map(({ favourite }) => spell(favourite, codes)) : undefined;
}

/** The key least likely to miss in every word. With nothing to go on, that is the commonest left. */
function likeliestKey(sight: Sight, readings: Reading[], dictionary: Dictionary): string {
  const missChance = (key: string): number => {
    const code = dictionary.codes.byLetter.get(key) ?? -1;
    return readings.reduce(
      (product, { byKey, total }) => product * (1 - (byKey[code] ?? 0) / (total || 1)),
      1,
    );
  };
  return keysLeft(sight, dictionary).reduce((best, key) => (missChance(key) < missChance(best) ? key : best));
}

/** The keys not yet guessed, commonest first. While the word is unsolved there is always one. */
function keysLeft(sight: Sight, dictionary: Dictionary): string[] {
  const usual = canRead(sight, dictionary) ? dictionary.lexicon.commonestFirst : BY_FREQUENCY[sight.script];
  return [...new Set([...usual, ...sight.keys])].filter(
    (key) => sight.keys.includes(key) && !sight.guessed.includes(key),
  );
}

/** How many letters are still hidden. */
function blanksIn(masked: string): number {
  return masked.split("_").length - 1;
}
