import {
  type Dictionary,
  dictionaryOf,
  letterSetOf,
  type Shelf,
  type Tier,
} from "../../../words/dictionary.ts";
import { symbolAt } from "../../../words/spelling.ts";
import { addFilling, BLANK, type Board, type Fillings } from "./board.ts";

export interface Favourite {
  word: string;
  weight: number;
}

/** The small words that hold a phrase together. A word list ranks them no higher than "ox". */
const SMALL_WORDS = [
  tier(8, "the a of and to in"),
  tier(3, "is it you i for on my"),
  tier(1, "all an are as at be but by can do from have he her his if me no not one or out she so"),
  tier(1, "that this up was we what with your"),
];

const GLUE = dictionaryOf(SMALL_WORDS).shelves;

/** The same, with the pieces that an apostrophe splits off. */
const GLUE_WITH_ENDINGS = dictionaryOf([...SMALL_WORDS, tier(3, "s t"), tier(1, "don d ll m re ve")]).shelves;

/** How often a word of a phrase is one of them, against how often it is any other dictionary word. */
const GLUE_ODDS = 0.5;

/** Once this many words fit, rarer tiers would take time and change nothing. */
const ENOUGH_WORDS = 300;

/** Counts in the dictionary words that fit the pattern, and returns the likeliest. */
export function addKnownWords(
  fillings: Fillings,
  pattern: string,
  board: Board,
  { shelves }: Dictionary,
): Favourite {
  const favourite = addShelf(fillings, pattern, board, shelves.get(pattern.length), 1);
  if (board.patterns.length === 1) return favourite;
  const glueShelf = (board.hasApostrophe ? GLUE_WITH_ENDINGS : GLUE).get(pattern.length);
  const glue = addShelf(fillings, pattern, board, glueShelf, GLUE_ODDS);
  return glue.weight > favourite.weight ? glue : favourite;
}

/** Counts in the words of one shelf that fit, and returns the likeliest. */
function addShelf(
  fillings: Fillings,
  pattern: string,
  board: Board,
  shelf: Shelf | undefined,
  scale: number,
): Favourite {
  let favourite = { word: pattern, weight: 0 };
  if (!shelf) return favourite;
  const shown = letterSetOf(pattern.replaceAll(BLANK, ""));
  let found = 0;
  for (let index = 0; index < shelf.words.length; index++) {
    if (found >= ENOUGH_WORDS && shelf.chances[index] !== shelf.chances[index - 1]) break;
    const letters = shelf.letterSets[index] ?? 0;
    if ((letters & board.tried) !== shown) continue;
    const word = shelf.words[index] ?? "";
    if ((shown !== 0 && !fits(word, pattern, board.tried)) || board.wrongWords.includes(word)) continue;
    const weight = scale * (shelf.chances[index] ?? 0);
    found++;
    addFilling(fillings, letters & ~shown, weight);
    if (weight > favourite.weight) favourite = { word, weight };
  }
  return favourite;
}

/** Whether the word would show as this pattern. */
function fits(word: string, pattern: string, tried: number): boolean {
  for (let place = 0; place < word.length; place++) {
    const isShown = (tried >> symbolAt(word, place)) & 1;
    if (pattern[place] !== (isShown ? word[place] : BLANK)) return false;
  }
  return true;
}

/** A tier of the words in a line. */
function tier(commonness: number, line: string): Tier {
  return { commonness, words: line.split(" ") };
}
