import { Refusal } from "../../protocol/refusal.ts";
import { refuse } from "../../protocol/refusals.ts";
import type { Random } from "../../random.ts";
import type { GameContext, MoveResult } from "../../room/game.ts";
import { sealIfBot } from "../seal.ts";
import type { Hangman, Outcome } from "./game.ts";
import { withoutAnswer } from "./hint.ts";
import type { HangmanState, Puzzle } from "./state.ts";
import { playableWord } from "./words/entry-checks.ts";
import { keysBeyondAlphabet } from "./words/keyboard.ts";
import type { Entry, WordList } from "./words/word-list.ts";

/** Opens the guessing of a word that a person thought of. In public it must be a known word, with no hint. */
export function setOwnWord(state: HangmanState, entry: Entry, context: GameContext<Hangman>): Outcome {
  const puzzle = puzzleOf(state, entry, context);
  if (puzzle instanceof Refusal) return puzzle;
  const { isPublic, supplies: words } = context;
  if (isPublic && entry.hint) return refuse("public_hint");
  if (isPublic && !words.suitsStrangers(entry.word))
    return refuse(words.isRude(entry.word) ? "rude_word" : "public_word_unknown");
  return { state: { ...state, puzzle }, endsTurn: true };
}

/** Opens the guessing of an entry of the room's list. */
export function setListWord(
  state: HangmanState,
  entry: Entry,
  context: GameContext<Hangman>,
): MoveResult<Hangman> {
  const { title, entries, topics, holdsHints } = context.supplies.list;
  const opened = puzzleOf(state, entry, context);
  if (opened instanceof Refusal) throw new Error("A word list holds an unplayable word.");
  const puzzle = { ...opened, list: topics?.get(entry.word) ?? title };
  if (entries.length > 1)
    puzzle.listKeys = keysBeyondAlphabet(entries, puzzle.script, state.options) || undefined;
  if (holdsHints) {
    if (state.options.solo && puzzle.hint) puzzle.heldHint = puzzle.hint;
    puzzle.hint = null;
  }
  return { state: { ...state, puzzle }, endsTurn: true };
}

/** Opens the guessing of a word that chance takes from the room's list. */
export function drawWord(state: HangmanState, context: GameContext<Hangman>): MoveResult<Hangman> {
  return setListWord(state, freshEntry(context.supplies.list, state.played, context.random), context);
}

/** Whether the setter may still take their own word back: once, before the guesser has used a guess or a deadline. */
export function mayWithdraw({ puzzle, options, withdrawn, over }: HangmanState): boolean {
  if (!puzzle || withdrawn || over) return false;
  return puzzle.list === null && puzzle.guessed.length === 0 && puzzle.remaining === options.attempts;
}

/** Goes back to waiting for the word. */
export function withdraw(state: HangmanState): Outcome {
  if (mayWithdraw(state)) return { state: { ...state, puzzle: null, withdrawn: true }, endsTurn: true };
  return refuse("too_late_to_withdraw");
}

function puzzleOf(state: HangmanState, entry: Entry, context: GameContext<Hangman>): Puzzle | Refusal {
  const playable = playableWord(entry.word);
  if (playable instanceof Refusal) return playable;
  return {
    ...playable,
    hint: entry.hint ? withoutAnswer(entry.hint, playable.word, state.options.language) : null,
    list: null,
    sealed: sealIfBot(playable.word, state.setter, context),
    guessed: [],
    misses: [],
    remaining: state.options.attempts,
    solved: false,
  };
}

/** A random entry that the match has not had or, if it has had them all, the one that it had longest ago. */
function freshEntry({ entries }: WordList, played: string[], random: Random): Entry {
  const start = Math.floor(random() * entries.length);
  // Among any n + 1 entries, one is not among the n words played, so a long list is never searched.
  const [entry] = Array.from({ length: played.length + 1 })
    .flatMap((_, step) => entries[(start + step) % entries.length] ?? [])
    .sort((one, other) => played.lastIndexOf(one.word) - played.lastIndexOf(other.word));
  if (!entry) throw new RangeError("There is no word to draw.");
  return entry;
}
