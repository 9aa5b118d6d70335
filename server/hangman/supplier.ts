import { type SeriesKind, seriesKindOf } from "../../shared/games/hangman/series/series.ts";
import type { HangmanOptions } from "../../shared/games/hangman/state.ts";
import type { Hangman } from "../../shared/games/hangman/types.ts";
import { isUpload } from "../../shared/games/hangman/words/word-list.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Supplier } from "../rooms/supplier.ts";
import type { Library } from "./lists/library.ts";
import { type HangmanSetup, revisedRoom, type SeriesSource } from "./series/series.ts";
import { thinkAside } from "./think-aside.ts";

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
    purposeOf: (setup) => (setup.public ? undefined : sourceAskedFor(setup)?.purposeOf(setup)),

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

    hasBegun: async (setup, player) => (await sourceAskedFor(setup)?.hasBegun(setup, player)) ?? false,
    prepare: async (setup, player) => sourceOf(setup.options)?.begin?.(setup, player),

    async supply(options) {
      const words = await library.wordsFor(options.list, options.language);
      const source = sourceOf(options);
      return source ? { ...words, series: await source.load(options) } : words;
    },

    revise: (room, options, { series }) => sourceOf(options) && revisedRoom(room, series),
    think: thinkAside,
  };
}
