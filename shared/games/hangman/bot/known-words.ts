import { type Dictionary, dictionaryOf, letterSetOf, type Shelf } from "../../../words/dictionary.ts";
import { symbolAt } from "../../../words/spelling.ts";
import { addFilling, BLANK, type Board, type Fillings } from "./board.ts";

export interface Favourite {
  word: string;
  weight: number;
}

/** The small words that hold a phrase together, and what follows an apostrophe. A word list ranks them no higher than "ox". */
const GLUE = dictionaryOf([
  { commonness: 8, words: "the a of and to in".split(" ") },
  { commonness: 3, words: "is it you i for on my s t".split(" ") },
  {
    commonness: 1,
    words:
      `all an are as at be but by can do don from have he her his if ll m me no not one or out re she so that
      this up ve was we what with your`.split(/\s+/),
  },
]).shelves;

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
  const glue = addShelf(fillings, pattern, board, GLUE.get(pattern.length), GLUE_ODDS);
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
