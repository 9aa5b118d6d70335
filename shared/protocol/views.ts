// biome-ignore-all lint/suspicious/noEmptyInterface: The games fill them in.
import type { Pair, Seat, Winner } from "../seat.ts";

export const BOT_LEVELS = ["easy", "normal", "hard"] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

export const REACTIONS = ["hello", "nice", "wow", "oops", "thinking", "good-game"] as const;

export type Reaction = (typeof REACTIONS)[number];

/** What every game's record of a finished round has. */
export interface GameRound {
  /** The turn in which the round finished. */
  turn: number;
  /** Opens the seal that the bot showed in that turn. */
  salt?: string | undefined;
}

/** What every game's view has. The room and the clients' frames read nothing else of it. */
export interface GameView<Round extends GameRound = GameRound> {
  score: Pair<number>;
  /** The latest finished round. */
  last: Round | null;
  /** Proves that the bot has chosen already. */
  seal?: string | undefined;
}

export type Status = "waiting" | "playing" | "finished";

/** How a match came to finish. */
export type Ending = "played" | "resigned" | "left" | "claimed" | "abandoned";

/** What an occupant is called. `name` is in English unless a person chose it, and the rest say which it is. */
export interface Label {
  name: string;
  /** The number that a person with no name goes by: the 2 of "Player 2". */
  unnamed?: number | undefined;
  /** The bot's level. */
  bot?: string | undefined;
  crowd?: true | undefined;
}

export interface SeatView extends Label {
  online: boolean;
  /** A person's, while the winner stays on. */
  id?: string | undefined;
}

/** A game and its options, as far as anyone may see them. */
export interface ShownTerms {
  game: string;
  options: MatchOptions;
  /** The options in a few words of English. */
  summary: string;
}

/** How far through a series the player is. Only they see `pickUp`, which carries it on from another device. */
export interface Progress {
  title: string;
  done: number;
  total: number;
  pickUp?: string | undefined;
}

/** A room of any game, as one viewer may see it. A field that does not apply is left out. The manual links here. */
export interface AnyRoomView<Game extends string = string, View extends GameView = GameView> {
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
  /** Rises when the free seat is filled, unless by the player who left it. The four counts below then start again. */
  sitting: number;
  /** The number of this match, from 1. */
  match: number;
  /** Matches won. */
  tally: Pair<number>;
  /** What `room:history` has taken in. Chat is counted for players only. */
  logged: { rounds: number; matches: number; chat?: number | undefined };
  options: MatchOptions;
  /** After a match: how many in a row its winner has won. */
  streak?: number | undefined;
  ending?: Ending | undefined;
  /** The seat that has offered a rematch. */
  rematch?: Seat | undefined;
  /** While a seat is free: the match options, in a few words. */
  summary?: string | undefined;
  public?: true | undefined;
  /** In a daily word, a challenge or its practice: spectators get no letter, hint, `last` or rounds. */
  hidesRounds?: true | undefined;
  /** `room:pair` opened it, and nobody has come. If the lobby lists another such, pair again with this as `from`. */
  pairing?: true | undefined;
  locked?: true | undefined;
  /** Of a locked room's key, by `checksumOf` in identifiers.ts. */
  keyCheck?: number | undefined;
  /** For those seated or in line in a locked room: what the invite must carry. */
  key?: string | undefined;
  /** Spectators may not react. */
  muted?: true | undefined;
  /** The time allowed for a move. */
  turnSeconds?: number | undefined;
  /** Countdowns run from the moment the view is sent, so a device's own clock does not matter. */
  turnEndsInMs?: number | undefined;
  /** In a private untimed room: until you may call off a match in which the other owes a move. */
  callOffInMs?: number | undefined;
  /** Until you may claim the win. */
  claimInMs?: number | undefined;
  /** Until you may remove an opponent who is away or idle. The host of a private room need not wait. */
  removeInMs?: number | undefined;
  /** Until you count as gone yourself, if you do not move. */
  idleInMs?: number | undefined;
  /** The first clock has not started, because a player is not there. */
  clockWaits?: true | undefined;
  /** The host has turned the chat off. */
  chat?: false | undefined;
  /** Who held the free seat. If they take it again, the sitting goes on. */
  leaver?: (Label & { removed?: true | undefined }) | undefined;
  /** You were removed, and cannot come back in. */
  removed?: true | undefined;
  /** You were removed while you were away, and may sit again. */
  unseated?: true | undefined;
  /** While you were away, the history grew from this turn and these counts. Any command of yours clears it. */
  missedSince?: { turn: number; matches: number; chat: number } | undefined;
  /** Everyone has left, and nobody can sit. `seats` shows who sat last. */
  closed?: true | undefined;
  /** While waiting: the first move has been made. Only its maker is shown it. */
  ahead?: { move?: unknown } | undefined;
  /** The name that you gave was not one to show to strangers or a group. */
  renamed?: true | undefined;
  /** An offer of other terms for the next match. `seat` is null for an owner who is in line. */
  proposal?: (ShownTerms & { id: string; seat: Seat | null }) | undefined;

  /** In a room that plays a series of matches. */
  challenge?: Progress | undefined;

  /** No vote closes, no clock runs and the line stands. */
  paused?: true | undefined;
  /** The group was opened paused, and has yet to begin. */
  gathering?: true | undefined;
  /** For a group's host: the latest terms of each other game that it has had. */
  earlierTerms?: ShownTerms[] | undefined;

  /** While the winner stays on: the guests who wait, in order. */
  line?: (Label & { id: string; online: boolean })[] | undefined;
  /** Best first. */
  standings?: (Label & { id: string; wins: number; removed?: true | undefined })[] | undefined;
  /** Until the next match starts or, during one, until whoever owes a move is passed over. */
  lineMovesInMs?: number | undefined;
  /** Your own `id`, in the line or a seat. */
  yourId?: string | undefined;
  /** You own the line. */
  owner?: true | undefined;
  /** The owner's `id`. */
  ownerId?: string | undefined;
  /** While the owner is away: until you may take over. */
  takeOverInMs?: number | undefined;
  /** The owner has finished the evening. */
  podium?: true | undefined;

  /** While the crowd has a seat: how long a vote stays open after its first ballot. */
  voteSeconds?: number | undefined;
  /** While the crowd owes a move. Throws are secret, and have no `counts`. The choice `*` is the leading whole word. */
  vote?:
    | {
        id: string;
        voters: number;
        endsInMs?: number | undefined;
        counts?: Record<string, number> | undefined;
      }
    | undefined;
  /** How the crowd's latest vote went, once its move is no secret. */
  lastVote?: { id: string; counts: Record<string, number>; choice: string } | undefined;
}

/** The `view`, `move` and `round` of each game that ships, by its name. Each declares its own, in its view.ts. @public */
export interface ShippedGames {}

/** The options of all those games, which they declare likewise. @public */
export interface ShippedOptions {}

export type GameName = keyof ShippedGames;
export type RoomView = { [Name in GameName]: AnyRoomView<Name, ShippedGames[Name]["view"]> }[GameName];
export type Move = ShippedGames[GameName]["move"];
export type Round = ShippedGames[GameName]["round"];
export type MatchOptions = Partial<ShippedOptions & { turnSeconds: number }>;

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

export interface PastMatch {
  match: number;
  game: string;
  winner: Winner;
  score: Pair<number>;
}

export interface ChatLine {
  seat: Seat;
  text: string;
}

/** A public room in the lobby. */
export interface Listing extends ShownTerms {
  code: string;
  /** Whether it has a free seat. */
  open: boolean;
  names: string[];
  players: Label[];
}

/** Begins a choice that is a voter's own text. Views have this alone in its place. */
export const WRITE_IN = "*";

/** A choice as anyone may see it. */
export function shownChoice(choice: string): string {
  return choice.startsWith(WRITE_IN) ? WRITE_IN : choice;
}
