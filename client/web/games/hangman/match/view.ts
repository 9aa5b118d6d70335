// What the page reads from a Hangman room's view.

import type { FinishedWord } from "../../../../../shared/games/hangman/state.ts";
import type { HangmanView } from "../../../../../shared/games/hangman/view.ts";
import type { MatchRoom, PastRound } from "../../../../../shared/protocol/views.ts";
import { otherSeat, type Seat } from "../../../../../shared/seat.ts";
import { pageLanguage } from "../../../ui/language.ts";
import { remembered } from "../../../ui/storage.ts";

export const DEFAULT_ATTEMPTS = 6;

export type HangmanRoom = MatchRoom<"hangman">;

/** The words of this match or, in solo play, where each match is one word, of every match. */
export function wordsOf(room: HangmanRoom, rounds: PastRound[]): FinishedWord[] {
  return rounds.flatMap(({ match, round }) =>
    "word" in round && (room.view.solo || match === room.match) ? [round] : [],
  );
}

/** Whose move it is, while the match is being played. */
export function awaitedSeat({ view: { phase, setter } }: HangmanRoom): Seat {
  return phase === "setting" ? setter : otherSeat(setter);
}

export function isGuesser({ you, view }: HangmanRoom): boolean {
  return view.phase === "guessing" && you === otherSeat(view.setter);
}

export function isSetter({ you, view }: HangmanRoom): boolean {
  return view.phase === "setting" && you === view.setter;
}

/** The wrong guesses as they are shown, each phrase with its spaces. */
export function missesOf({ misses, spacedMisses }: FinishedWord | HangmanView): string[] {
  return spacedMisses ?? misses;
}

/** How many of a word's attempts went to the clock, and not to a wrong guess or a hint. */
export function timeoutsOf(word: FinishedWord | HangmanView, attempts: number): number {
  return attempts - word.remaining - word.misses.length - (word.wrongWords ?? 0) - (word.hintAsked ? 1 : 0);
}

/** The code and language of the latest solo room whose words were in the page's language. */
export const soloInPageLanguage = remembered("solo-language");

export function noteLanguage({ code, options: { solo, language = "en" } }: HangmanRoom): void {
  if (solo && language === pageLanguage) soloInPageLanguage.value = `${code} ${language}`;
}
