import { Refusal } from "../../refusal.ts";
import { lengthOf } from "../../text.ts";
import { cellsOf, isLetter, keyOf, lettersOf, plainSpelling, scriptOf } from "../../words/letters.ts";
import { MAX_WORD_LENGTH } from "../../words/playable.ts";
import type { Puzzle } from "./state.ts";

/** Room to type every ß of the longest word as "ss". */
const MAX_GUESS_LENGTH = 2 * MAX_WORD_LENGTH;

/** The word with a blank for each letter that no guess has revealed. */
export function mask(word: string, guessed: readonly string[]): string {
  return cellsOf(word)
    .map((cell) => (isLetter(cell) && !guessed.includes(keyOf(cell)) ? "_" : cell))
    .join("");
}

/** What was typed as one key or a word in plain letters, or why it is no guess. */
export function readGuess(text: string, puzzle: Pick<Puzzle, "script" | "guessed">): string | Refusal {
  if (lengthOf(text) > MAX_GUESS_LENGTH) return new Refusal("invalid", "That guess is longer than any word.");
  const letters = lettersOf(text);
  if (letters.length === 0) return new Refusal("invalid", "Guess a letter or the whole word.");
  if (letters.some((letter) => scriptOf(keyOf(letter)) !== puzzle.script)) {
    return new Refusal("invalid", "Guess with the letters of this word's alphabet.");
  }
  const guess = letters.map(letters.length === 1 ? keyOf : plainSpelling).join("");
  return puzzle.guessed.includes(guess)
    ? new Refusal("not_allowed", "You have already guessed that.")
    : guess;
}

/** The puzzle after a guess from `readGuess`. A wrong letter and a wrong word cost the same. */
export function applyGuess(puzzle: Puzzle, guess: string): Puzzle {
  const letters = lettersOf(puzzle.word);
  const keys = letters.map(keyOf);
  const guessed = [...puzzle.guessed, guess];
  if (keys.includes(guess)) return { ...puzzle, guessed, solved: keys.every((key) => guessed.includes(key)) };
  if (spells(guess, letters)) return { ...puzzle, guessed, solved: true };
  return { ...puzzle, guessed, misses: [...puzzle.misses, guess], remaining: puzzle.remaining - 1 };
}

/** Whether a guess is these letters, where each ß, æ or œ may be typed as one key or two. */
function spells(guess: string, letters: string[]): boolean {
  let ends = [0];
  for (const letter of letters) {
    const ways = [keyOf(letter), plainSpelling(letter)];
    const next = ends.flatMap((at) =>
      ways.filter((way) => guess.startsWith(way, at)).map((way) => at + way.length),
    );
    ends = [...new Set(next)];
  }
  return ends.includes(guess.length);
}
