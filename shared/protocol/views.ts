import type { FinishedWord, HangmanMove, HangmanOptions } from "../games/hangman/state.ts";
import type { HangmanView } from "../games/hangman/view.ts";
import type { RpsMove, RpsOptions, RpsRound } from "../games/rps/state.ts";
import type { RpsView } from "../games/rps/view.ts";
import type { Pair, Seat, Winner } from "../seat.ts";

export type Status = "waiting" | "playing" | "finished";

/** How a match came to finish. */
export type Ending = "played" | "resigned" | "left" | "claimed" | "abandoned";

export interface SeatView {
  name: string;
  online: boolean;
  bot?: string | undefined;
}

/** A room of any game, as one viewer may see it. A field that does not apply is left out. */
export interface AnyRoomView<Game extends string = string, View = unknown> {
  code: string;
  version: number;
  game: Game;
  status: Status;
  you: Seat | null;
  seats: Pair<SeatView | null>;
  spectators: number;
  turn: number;
  winner: Winner | null;
  view: View | null;

  host: Seat;
  /** Rises each time the free seat is filled. The four counts below then start again. */
  sitting: number;
  /** The number of this match, from 1. */
  match: number;
  /** Matches won. */
  tally: Pair<number>;
  /** Rounds and chat lines that `room:history` has taken in. Chat is counted for players only. */
  logged: { rounds: number; chat?: number | undefined };
  /** After a match: how many in a row its winner has won. */
  streak?: number | undefined;
  ending?: Ending | undefined;
  /** The seat that has offered a rematch. */
  rematch?: Seat | undefined;
  /** While a seat is free: the match options, in a few words. */
  summary?: string | undefined;
  public?: true | undefined;
  locked?: true | undefined;
  /** For players in a locked room: what the invite must carry. */
  key?: string | undefined;
  /** Spectators may not react. */
  muted?: true | undefined;
  turnSeconds?: number | undefined;
  /** Countdowns run from the moment the view is sent, so a device's own clock does not matter. */
  turnEndsInMs?: number | undefined;
  claimInMs?: number | undefined;
}

export type RoomView = AnyRoomView<"rps", RpsView> | AnyRoomView<"hangman", HangmanView>;
export type GameName = RoomView["game"];
export type Move = RpsMove | HangmanMove;
export type Round = RpsRound | FinishedWord;
export type MatchOptions = Partial<RpsOptions & HangmanOptions & { turnSeconds: number }>;

/** A room whose match has begun. */
export type MatchRoom<Game extends GameName = GameName> = Extract<RoomView, { game: Game }> & {
  view: object;
};

/** Whether the room has a match, in play or finished. */
export function hasMatch(room: RoomView): room is MatchRoom {
  return room.view !== null;
}

export interface PastRound<R = Round> {
  match: number;
  round: R;
}

export interface ChatLine {
  seat: Seat;
  text: string;
}

/** A public room in the lobby. */
export interface Listing {
  code: string;
  game: string;
  /** Whether it has a free seat. */
  open: boolean;
  names: string[];
  summary: string;
}
