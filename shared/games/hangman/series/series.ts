import { Refusal } from "../../../protocol/refusal.ts";
import { type Reason, refuse } from "../../../protocol/refusals.ts";
import { pick } from "../../../random.ts";
import type { Game, GameContext, LastingRecord, MoveResult } from "../../../room/game.ts";
import type { Hangman } from "../game.ts";
import { setListWord } from "../setting.ts";
import type { FinishedWord, HangmanOptions, HangmanState } from "../state.ts";
import type { Entry, WordList } from "../words/word-list.ts";
import type { PlayedWord } from "./challenges.ts";

/** A supply of words, one try at each, and one player's result so far. Each word is a solo match. */
export interface Series {
  /** The words, under the category that shows beside them. */
  list: WordList;
  /** What the player's progress is shown under. A series without one shows none. */
  title?: string | undefined;
  /** Whether the bot chose the words, and so seals each. */
  isSealed: boolean;
  played: PlayedWord[];
  /** The record that keeps the result, which `latest` has just joined. */
  recordOf(played: PlayedWord[], latest: FinishedWord): LastingRecord;
  homework?: Homework;
}

/** What only a challenge has: an owner who can change it, and a run that outlasts its room. */
interface Homework {
  /** Whether the owner has stopped play. */
  isClosed: boolean;
  /** What the next word is played with. */
  terms(): HomeworkTerms;
  /** The secret that carries the run to another device. */
  pickUp(): string;
  /** The word that was left half played, if any. */
  begun: BegunWord | undefined;
  recordOfBegun(begun: BegunWord): LastingRecord;
}

export interface HomeworkTerms {
  options: HangmanOptions;
  turnSeconds: number | undefined;
}

/** A word in play, with the options that it was begun under. */
type BegunWord = Pick<HangmanState, "options" | "puzzle">;

/** Each kind of series, with its refusals: of another game in its room, and of a word after the last. */
const KINDS = {
  daily: { change: "one_try_a_day", finished: "one_try_a_day" },
  challenge: { change: "challenge_only", finished: "challenge_finished" },
  practice: { change: "practice_only", finished: undefined },
} satisfies Record<string, { change: Reason; finished: Reason | undefined }>;

export type SeriesKind = keyof typeof KINDS;

/** The kind of series that a room with these options plays, if any. */
export function seriesKindOf(options: HangmanOptions): SeriesKind | undefined {
  if (options.challenge) return "challenge";
  if (options.practice) return "practice";
  return options.daily ? "daily" : undefined;
}

/** Hangman in which a room can play a series. The rules themselves know nothing of that. */
export function withSeries(rules: Game<Hangman>): Game<Hangman> {
  return {
    ...rules,
    start: (options, first, context) => withNextWord(rules.start(options, first, context), context),
    play(state, seat, move, context) {
      if (context.supplies.series?.homework?.isClosed) return refuse("challenge_closed");
      const result = rules.play(state, seat, move, context);
      return result instanceof Refusal ? result : withRecord(result, context);
    },
    timeOut: (state, context) => withRecord(rules.timeOut(state, context), context),
    stop(state, context) {
      // Nothing changes the results of a closed challenge, so the word stays hidden and half played.
      if (context.supplies.series?.homework?.isClosed)
        return withRecord({ state: { ...state, over: true } }, context);
      return withRecord(rules.stop(state, context), context, true);
    },
    view: (state, viewer) =>
      rules.view(viewer === null && hidesWords(state.options) ? withoutWords(state) : state, viewer),
    hidesRounds: hidesWords,
    roomFields: ({ challenge }) => challenge && { challenge },

    forbids(action, options, match) {
      const kind = seriesKindOf(options);
      if (!kind || action === "share") return rules.forbids?.(action, options, match);
      if (!match) return refuse(KINDS[kind].change);
      const { state, supplies } = match;
      if (!supplies.series) return refuse("no_such_challenge");
      if (supplies.series.homework?.isClosed) return refuse("challenge_closed");
      const { finished } = KINDS[kind];
      const played = [...supplies.series.played, ...(state.last ? [state.last] : [])];
      return finished && wordsLeft(supplies.series.list.entries, played).length === 0
        ? refuse(finished)
        : undefined;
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

export function progressOf(
  { title, list, homework }: Series,
  played: PlayedWord[],
): HangmanState["progress"] {
  if (title === undefined) return undefined;
  const done = wordsThatCount(list.entries, played);
  const solved = done.filter((word) => word.solved).length;
  return { title, done: done.length, total: list.entries.length, solved, pickUp: homework?.pickUp() };
}

/** Whether spectators may still have to play these words themselves. */
function hidesWords({ daily, challenge, practice }: HangmanOptions): boolean {
  return daily !== undefined || challenge !== undefined || typeof practice === "string";
}

/** The match with no letter or hint of its word. */
function withoutWords({ puzzle, ...state }: HangmanState): HangmanState {
  const unplayed = { guessed: [], misses: [], spacedMisses: undefined, hint: null, solved: false };
  return { ...state, puzzle: puzzle && { ...puzzle, ...unplayed }, last: null };
}

/** A series sets its word as the match starts: the one that was left half played, or else any that is left. */
function withNextWord(state: HangmanState, context: GameContext<Hangman>): HangmanState {
  const { supplies, botSeat, random } = context;
  const { series } = supplies;
  if (!series) return state;
  const [played, begun] = [series.played, series.homework?.begun];
  const left = wordsLeft(series.list.entries, played);
  const started = { ...state, progress: progressOf(series, played) };
  const begunSpelling = begun?.puzzle && spellingOf(begun.puzzle);
  if (left.some((entry) => spellingOf(entry) === begunSpelling)) return { ...started, ...begun };
  return setListWord(started, pick(left, random), {
    ...context,
    botSeat: series.isSealed ? botSeat : null,
    supplies: { ...supplies, list: series.list },
  }).state;
}

/** The word joins the player's result, finished or not, in the same commit as the move. */
function withRecord(
  result: MoveResult<Hangman>,
  { supplies: { series } }: GameContext<Hangman>,
  gaveUp?: true,
): MoveResult<Hangman> {
  if (!series) return result;
  const { options, puzzle } = result.state;
  if (!result.round)
    return { ...result, records: series.homework && [series.homework.recordOfBegun({ options, puzzle })] };
  const { word, solved, misses, spacedMisses, remaining, hintAsked } = result.round;
  const timeouts = options.attempts - remaining - misses.length - (hintAsked ? 1 : 0) || undefined;
  const played = [...series.played, { word, solved, misses: spacedMisses ?? misses, timeouts, gaveUp }];
  const state = { ...result.state, progress: progressOf(series, played) };
  return { ...result, state, records: [series.recordOf(played, result.round)] };
}
