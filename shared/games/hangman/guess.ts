import type { Reason } from "../../protocol/refusals.ts";
import { lengthOf, MAX_TYPED_LENGTH, MAX_WORD_LENGTH } from "../../text.ts";
import type { Puzzle } from "./state.ts";
import { keyOf, type Lettering, typedSpelling } from "./words/keyboard.ts";
import { cellsOf, isLetter, lettersOf, scriptOf } from "./words/letters.ts";

/** Room to type every ß of the longest word as "ss". */
const MAX_GUESS_LENGTH = 2 * MAX_WORD_LENGTH;

/** The word with a blank for each letter that no guess has revealed. */
export function mask(word: string, guessed: readonly string[], lettering: Lettering): string {
  return cellsOf(word)
    .map((cell) => (isLetter(cell) && !guessed.some((key) => reveals(key, cell, lettering)) ? "_" : cell))
    .join("");
}

/** A letter that is typed as two keys, as œ is, is revealed by either. */
function reveals(guess: string, letter: string, lettering: Lettering): boolean {
  return guess.length === 1 && typedSpelling(letter, lettering).includes(guess);
}

/** The key or the word's letters that were typed, or why that is no guess. The page runs this, so it makes no `Refusal`. */
export function readGuess(
  text: string,
  puzzle: Pick<Puzzle, "script" | "guessed"> & { keys: readonly string[] },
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
  if (letters.length === 1 && !puzzle.keys.includes(guess)) return { reason: "not_on_keyboard" };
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
  const guessed = [...puzzle.guessed, guess];
  if (letters.some((letter) => reveals(guess, letter, lettering)))
    return { ...puzzle, guessed, solved: !mask(puzzle.word, guessed, lettering).includes("_") };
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

/** Whether a guess is these letters, each typed in any usual way: œ as "oe" or "o" and, unless accents count, ü as "ue". */
function spells(guess: string, letters: string[], lettering: Lettering): boolean {
  let ends = [0];
  for (const letter of letters) {
    const key = keyOf(letter, lettering);
    const ways = [key, typedSpelling(letter, lettering)];
    if (!lettering.exact && /[äöüø]/i.test(letter)) ways.push(`${key}e`);
    const next = ends.flatMap((at) =>
      ways.filter((way) => guess.startsWith(way, at)).map((way) => at + way.length),
    );
    ends = [...new Set(next)];
  }
  return ends.includes(guess.length);
}
