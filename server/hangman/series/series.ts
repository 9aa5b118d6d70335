import { progressOf, type Series } from "../../../shared/games/hangman/series/series.ts";
import { type HangmanOptions, schemas } from "../../../shared/games/hangman/state.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import { withoutClocks } from "../../../shared/room/clocks.ts";
import type { Setup } from "../../../shared/room/create.ts";
import type { Room } from "../../../shared/room/room.ts";

export type HangmanSetup = Setup<HangmanOptions>;

/** Where one kind of series keeps its words and its players' results. */
export interface SeriesSource {
  /** Names the series, if a player has only one room for it. Asking again leads back to that. */
  purposeOf(setup: HangmanSetup): string | undefined;
  /** The key of the room that this player may have already. See `Supplier.aliasFor`. */
  aliasFor?(setup: HangmanSetup, player: string): Promise<string | Refusal | undefined>;
  /** The setup with the player's ticket, or why they cannot play. */
  admit(setup: HangmanSetup, player: string): Promise<HangmanSetup | Refusal>;
  hasBegun(setup: HangmanSetup, player: string): Promise<boolean>;
  /** Stores the player's empty result. It may be repeated. */
  begin?(setup: HangmanSetup, player: string): Promise<Refusal | undefined>;
  /** Undefined once the series, or the player's part in it, has been deleted. */
  load(options: HangmanOptions): Promise<Series | undefined>;
}

/**
 * The room after its series was corrected or deleted, or undefined if that changes nothing. New options hold from
 * the next word: the word in play is finished as it was begun.
 */
export function revisedRoom(room: Room, series: Series | undefined): Room | undefined {
  if (!series) return { ...room, seats: [null, null], match: undefined };
  if (!room.match || !series.terms) return undefined;
  const before = schemas.state.parse(room.match.state);
  const state = { ...before, progress: progressOf(series, series.played) };
  const revised = { ...room, ...series.terms(), match: { ...room.match, state } };
  if (revised.turnSeconds !== room.turnSeconds) return withoutClocks(revised);
  // Parsing puts the fields in one order.
  const textOf = (options: unknown, { progress }: typeof before): string =>
    JSON.stringify([schemas.options.parse(options), progress]);
  return textOf(revised.options, state) === textOf(room.options, before) ? undefined : revised;
}
