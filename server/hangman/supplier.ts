import type { Piscina } from "piscina";
import { sightOf } from "../../shared/games/hangman/bot/board.ts";
import { type Analysis, guessFrom } from "../../shared/games/hangman/bot/guesser.ts";
import type { Hangman } from "../../shared/games/hangman/game.ts";
import {
  progressOf,
  type Series,
  type SeriesKind,
  seriesKindOf,
} from "../../shared/games/hangman/series/series.ts";
import { type HangmanMove, type HangmanOptions, schemas } from "../../shared/games/hangman/state.ts";
import { isUpload } from "../../shared/games/hangman/words/word-list.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { withoutClocks } from "../../shared/room/clocks.ts";
import type { Setup } from "../../shared/room/create.ts";
import type { BotTurn } from "../../shared/room/game.ts";
import type { Match, Room } from "../../shared/room/room.ts";
import type { Supplier } from "../rooms/supplier.ts";
import { startThread } from "../threads.ts";
import type { Library } from "./lists/library.ts";
import type { Question } from "./thinker.ts";

export type HangmanSetup = Setup<HangmanOptions>;

/** Does the supplier's work for the rooms of one kind of series. Its `admit` gives the player their ticket. */
export interface SeriesSource extends Omit<Supplier<Hangman>, "supply" | "revise" | "think"> {
  /** Undefined once the series, or the player's part in it, has been deleted. */
  load(options: HangmanOptions): Promise<Series | undefined>;
}

/** Gives each Hangman room its word list, or its series. */
export function hangmanSupplier(
  library: Library,
  sources: Record<SeriesKind, SeriesSource>,
): Supplier<Hangman> {
  const sourceOf = (options: HangmanOptions): SeriesSource | undefined => {
    const kind = seriesKindOf(options);
    return kind && sources[kind];
  };
  const sourceAskedFor = ({ options, challenge }: HangmanSetup): SeriesSource | undefined =>
    sourceOf({ ...options, challenge });
  return {
    purposeOf: (setup) => (setup.public ? undefined : sourceAskedFor(setup)?.purposeOf?.(setup)),

    aliasFor: async (setup, player) => sourceAskedFor(setup)?.aliasFor?.(setup, player),

    async admit(setup, player) {
      const { options } = setup;
      if ((options.ticket ?? options.challenge) !== undefined)
        return refuse("malformed", undefined, 'Only the server gives the options "ticket" and "challenge".');
      const source = sourceAskedFor(setup);
      if (source) return source.admit(setup, player);
      if (setup.public && isUpload(options.list)) return refuse("list_is_private");
      return (await library.reserve(options.list)) ? setup : refuse("no_such_list");
    },

    hasBegun: async (setup, player) => (await sourceAskedFor(setup)?.hasBegun?.(setup, player)) ?? false,
    prepare: async (setup, player) => sourceOf(setup.options)?.prepare?.(setup, player),

    async supply(options) {
      const words = await library.wordsFor(options.list, options.language);
      const source = sourceOf(options);
      return source ? { ...words, series: await source.load(options) } : words;
    },

    revise: (room, options, { series }) => sourceOf(options) && revisedRoom(room, series),
    think: thinkAside,
  };
}

/**
 * The room after its series was corrected or deleted, or undefined if that changes nothing. New options hold from
 * the next word: the word in play is finished as it was begun.
 */
function revisedRoom(room: Room, series: Series | undefined): Room | undefined {
  if (!series) return { ...room, seats: [null, null], match: undefined };
  if (!room.match || !series.homework) return undefined;
  const before = schemas.state.parse(room.match.state);
  const state = { ...before, progress: progressOf(series, series.played) };
  const revised = { ...room, ...series.homework.terms(), match: { ...room.match, state } };
  if (revised.turnSeconds !== room.turnSeconds) return withNewClock(revised, revised.match);
  // Parsing puts the fields in one order, so that equal options have equal texts.
  const textOf = (options: unknown, { progress }: typeof before): string =>
    JSON.stringify([schemas.options.parse(options), progress]);
  return textOf(revised.options, state) === textOf(room.options, before) ? undefined : revised;
}

/** The new clock starts as a match's first does: once the pupil is there. */
function withNewClock(room: Room, match: Match): Room {
  const isClockWaiting = room.turnSeconds ? true : undefined;
  return withoutClocks({ ...room, match: { ...match, isClockWaiting, moved: [false, false] } });
}

let thread: Promise<Piscina<Question, Analysis | undefined>> | undefined;

/** The hard bot's guess, worked out in another thread so that people's moves do not wait for it. */
async function thinkAside({ level, view, supplies }: BotTurn<Hangman>): Promise<HangmanMove | undefined> {
  const sight = sightOf(view);
  if (level !== "hard" || !sight) return undefined;
  // A guess leaves little garbage, so a small young generation costs no time and saves memory.
  thread ??= startThread("server/hangman/thinker", "think", {
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });
  const thinker = await thread;
  const { language, lexicon } = supplies.dictionary;
  // A thread that has just started answers nothing until it is handed the lexicon.
  const analysis =
    (await thinker.run({ sight, language })) ?? (await thinker.run({ sight, language, lexicon }));
  return analysis && { guess: guessFrom(analysis, supplies) };
}
