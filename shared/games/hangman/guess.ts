import type { Reason } from "../../protocol/refusals.ts";
import { lengthOf, MAX_WORD_LENGTH } from "../../text.ts";
import type { Puzzle } from "./state.ts";
import { keyOf, type Lettering, typedSpelling } from "./words/keyboard.ts";
import { cellsOf, isLetter, lettersOf, scriptOf } from "./words/letters.ts";
import { MAX_TYPED_LENGTH } from "./words/playable.ts";

/** Room to type every ß of the longest word as "ss". */
const MAX_GUESS_LENGTH = 2 * MAX_WORD_LENGTH;

/** The word with a blank for each letter that no guess has revealed. */
export function mask(word: string, guessed: readonly string[], lettering: Lettering): string {
  return cellsOf(word)
    .map((cell) => (isLetter(cell) && !guessed.includes(keyOf(cell, lettering)) ? "_" : cell))
    .join("");
}

/** What was typed as one key or a word's letters, or why it is no guess: a bare reason, since the page runs this. */
export function readGuess(
  text: string,
  puzzle: Pick<Puzzle, "script" | "guessed">,
  lettering: Lettering,
): string | { reason: Reason } {
  if (isTooLong(text)) return { reason: "guess_too_long" };
  const letters = lettersOf(text);
  if (letters.length === 0) return { reason: "guess_empty" };
  if (letters.some((letter) => scriptOf(letter) !== puzzle.script)) {
    return { reason: "other_alphabet" };
  }
  const read = letters.length === 1 ? keyOf : typedSpelling;
  const guess = letters.map((letter) => read(letter, lettering)).join("");
  return puzzle.guessed.includes(guess) ? { reason: "guessed_already" } : guess;
}

/** A guess that `readGuess` takes, with the spaces, hyphens and apostrophes between its letters. */
export function spacedGuess(text: string, lettering: Lettering): string {
  const cells = cellsOf(text).map((cell) => (isLetter(cell) ? typedSpelling(cell, lettering) : gapFor(cell)));
  return cells
    .join("")
    .replace(/[ '-]{2,}/g, " ")
    .replace(/^[ '-]|[ '-]$/g, "");
}

/** The puzzle after a guess from `readGuess`, which is shown as `spaced` if it misses. Any miss costs the same. */
export function applyGuess(puzzle: Puzzle, guess: string, lettering: Lettering, spaced = guess): Puzzle {
  const letters = lettersOf(puzzle.word);
  const keys = letters.map((letter) => keyOf(letter, lettering));
  const guessed = [...puzzle.guessed, guess];
  if (keys.includes(guess)) return { ...puzzle, guessed, solved: keys.every((key) => guessed.includes(key)) };
  if (spells(guess, letters, lettering)) return { ...puzzle, guessed, solved: true };
  const missed = { ...puzzle, guessed, misses: [...puzzle.misses, guess], remaining: puzzle.remaining - 1 };
  if (spaced === guess && !puzzle.spacedMisses) return missed;
  return { ...missed, spacedMisses: [...(puzzle.spacedMisses ?? puzzle.misses), spaced] };
}

function isTooLong(text: string): boolean {
  return text.length > MAX_TYPED_LENGTH || lengthOf(text.normalize("NFC")) > MAX_GUESS_LENGTH;
}

function gapFor(cell: string): string {
  if (/['’\u02bc]/.test(cell)) return "'";
  return cell === "-" ? cell : " ";
}

/** Whether a guess is these letters, where each that is typed as two keys, as œ is, may be typed as the first alone. */
function spells(guess: string, letters: string[], lettering: Lettering): boolean {
  let ends = [0];
  for (const letter of letters) {
    const ways = [keyOf(letter, lettering), typedSpelling(letter, lettering)];
    const next = ends.flatMap((at) =>
      ways.filter((way) => guess.startsWith(way, at)).map((way) => at + way.length),
    );
    ends = [...new Set(next)];
  }
  return ends.includes(guess.length);
}
