import type { PlayedWord } from "../../../protocol/challenges.ts";
import { Refusal } from "../../../protocol/refusal.ts";
import { type Reason, refuse } from "../../../protocol/refusals.ts";
import { pick } from "../../../random.ts";
import type { Game, GameContext, LastingRecord, MoveResult } from "../../game.ts";
import { setListWord } from "../setting.ts";
import type { FinishedWord, HangmanOptions, HangmanState } from "../state.ts";
import type { Hangman } from "../types.ts";
import type { Entry, WordList } from "../words/word-list.ts";

/** A supply of words, one try at each, and one player's result so far. Each word is a solo match. */
export interface Series {
  /** The words, under the category that shows beside them. */
  list: WordList;
  /** What the player's progress is shown under. A series without one shows none. */
  title?: string | undefined;
  /** Whether the bot chose the words, and so seals each. */
  isSealed: boolean;
  /** The options that its next word is played with, if its owner can change them. */
  terms?(): { options: HangmanOptions; turnSeconds: number | undefined };
  played: PlayedWord[];
  /** The record that keeps the result, which `latest` has just joined. */
  recordOf(played: PlayedWord[], latest: FinishedWord): LastingRecord;
}

/** Each kind of series, by the option that names it: why its room takes no other match, and no word after the last. */
const KINDS = {
  daily: { change: "one_try_a_day", finished: "one_try_a_day" },
  challenge: { change: "challenge_only", finished: "challenge_finished" },
} satisfies Record<string, Record<string, Reason>>;

export type SeriesKind = keyof typeof KINDS;

/** The kind of series that a room with these options plays, if any. */
export function seriesKindOf(options: HangmanOptions): SeriesKind | undefined {
  if (options.challenge) return "challenge";
  return options.daily ? "daily" : undefined;
}

/** Hangman in which a room can play a series. The rules themselves know nothing of that. */
export function withSeries(rules: Game<Hangman>): Game<Hangman> {
  return {
    ...rules,
    start: (options, first, context) => withNextWord(rules.start(options, first, context), context),
    play(state, seat, move, context) {
      const result = rules.play(state, seat, move, context);
      return result instanceof Refusal ? result : withWordRecorded(result, context);
    },
    timeOut: (state, context) => withWordRecorded(rules.timeOut(state, context), context),
    stop: (state, context) => withWordRecorded(rules.stop(state, context), context),
    roomFields: ({ challenge }) => challenge && { challenge },

    forbids(action, options, match) {
      const kind = seriesKindOf(options);
      if (!kind || action === "share") return rules.forbids?.(action, options, match);
      if (!match) return refuse(KINDS[kind].change);
      const { state, supplies } = match;
      if (!supplies.series) return refuse("no_such_challenge");
      const played = [...supplies.series.played, ...(state.last ? [state.last] : [])];
      return wordsLeft(supplies.series.list.entries, played).length > 0
        ? undefined
        : refuse(KINDS[kind].finished);
    },
  };
}

/** A correction that only changes a word's capitals does not make a new word of it. */
export function spellingOf({ word }: { word: string }): string {
  return word.toLowerCase();
}

export function wordsLeft(words: readonly Entry[], played: readonly { word: string }[]): Entry[] {
  const spellings = new Set(played.map(spellingOf));
  return words.filter((entry) => !spellings.has(spellingOf(entry)));
}

/** The played words that the series still has. */
export function wordsThatCount(words: readonly Entry[], played: readonly PlayedWord[]): PlayedWord[] {
  const spellings = new Set(words.map(spellingOf));
  return played.filter((each) => spellings.has(spellingOf(each)));
}

export function progressOf({ title, list }: Series, played: PlayedWord[]): HangmanState["progress"] {
  if (title === undefined) return undefined;
  const done = wordsThatCount(list.entries, played);
  const solved = done.filter((word) => word.solved).length;
  return { title, done: done.length, total: list.entries.length, solved };
}

/** A series sets its word as the match starts. */
function withNextWord(state: HangmanState, context: GameContext<Hangman>): HangmanState {
  const { supplies, botSeat, random } = context;
  const { series } = supplies;
  if (!series) return state;
  const played = series.played;
  const entry = pick(wordsLeft(series.list.entries, played), random);
  return setListWord({ ...state, progress: progressOf(series, played) }, entry, {
    ...context,
    botSeat: series.isSealed ? botSeat : null,
    supplies: { ...supplies, list: series.list },
  }).state;
}

/** A finished word joins the player's result, in the same commit as the move. */
function withWordRecorded(
  result: MoveResult<Hangman>,
  { supplies }: GameContext<Hangman>,
): MoveResult<Hangman> {
  const { series } = supplies;
  if (!series || !result.round) return result;
  const { word, solved, misses, spacedMisses } = result.round;
  const played = [...series.played, { word, solved, misses: spacedMisses ?? misses }];
  const state = { ...result.state, progress: progressOf(series, played) };
  return { ...result, state, records: [series.recordOf(played, result.round)] };
}
