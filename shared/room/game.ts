import type { z } from "zod";
import type { Refusal } from "../protocol/refusal.ts";
import type { BotLevel, GameRound, GameView } from "../protocol/views.ts";
import type { Random } from "../random.ts";
import type { Seat, Winner } from "../seat.ts";

/** The types that one game is made of. All but its supplies are plain JSON. */
export interface GameTypes {
  options: unknown;
  state: unknown;
  move: unknown;
  view: GameView;
  round: GameRound;
  /** What its bot keeps between moves and matches. */
  memory: unknown;
  /** What it needs from outside, such as a word list. Its supplier on the server fetches that. */
  supplies: unknown;
}

/** What the rules may know of the room. */
export interface GameContext<T extends GameTypes = GameTypes> {
  turn: number;
  botSeat: Seat | null;
  crowdSeat: Seat | null;
  isPublic: boolean;
  random: Random;
  supplies: T["supplies"];
}

/** Something to keep after the room has gone. It is saved in the same commit as the move that made it. */
export type LastingRecord = { key: string; value: unknown } & RecordHome;

type RecordHome =
  /** Among the things of the person in that seat. */
  | { seat: Seat }
  /** In place of what a collection has under the key. If it has nothing, it is dropped, so a move cannot undo a deletion. */
  | { collection: string; lifeMs: number };

/** What a move led to. */
export interface MoveResult<T extends GameTypes = GameTypes> {
  state: T["state"];
  /** Whether moves meant for the turn just played are now stale. A finished round or match always ends it. */
  endsTurn?: boolean;
  round?: T["round"];
  winner?: Winner | undefined;
  records?: LastingRecord[] | undefined;
}

/** What a room can do that a game may rule out: seat anyone but the bot, change its terms, or play them again. */
type RoomAction = "share" | "change" | "rematch";

/** A game is pure: the room calls these and stores what they return. */
export interface Game<T extends GameTypes = GameTypes> {
  title: string;
  /** A stored room is read through these, so a field added later needs only a default. */
  schemas: { [Part in "options" | "state" | "move"]: z.ZodType<T[Part]> };
  bot: Bot<T>;
  /** The options in a few words, for invites and the public list. */
  summary(options: T["options"]): string;
  /** The options that anyone may see, for clients to word for themselves. Without this, none. */
  shownOptions?(options: T["options"]): object;
  /** Whether someone who asks to play anyone, with these options or with none, will be glad of such a room. */
  suits?(asked: T["options"] | undefined, offered: T["options"]): boolean;
  /** The language that it is played in, if it has one. */
  languageOf?(options: T["options"]): string | undefined;
  /** How long a round takes to reveal. The next clock is that much longer. */
  revealMs?: number;
  start(options: T["options"], first: Seat, context: GameContext<T>): T["state"];
  /** The seats that owe a move. */
  awaited(state: T["state"]): Seat[];
  play(state: T["state"], seat: Seat, move: T["move"], context: GameContext<T>): MoveResult<T> | Refusal;
  /** What a move does while the room still waits for its second player. Without this, none can be made then. */
  effectAhead?(move: T["move"]): "opens" | "takesBack" | undefined;
  /** The awaited seats have run out of time. */
  timeOut(state: T["state"], context: GameContext<T>): MoveResult<T>;
  /** The match is being ended early. */
  stop(state: T["state"], context: GameContext<T>): MoveResult<T>;
  /** All that a seat, or a spectator, may know. */
  view(state: T["state"], viewer: Seat | null): T["view"];
  /** Whether others have the same rounds still to play, so that only the seats may see them. */
  hidesRounds?(options: T["options"]): boolean;
  /** The fields of its view that the room's view has too. */
  roomFields?(view: T["view"]): object | undefined;
  /** Why a room with these options may not do that. `match` is given for a rematch. Without this, it may do all. */
  forbids?(
    action: RoomAction,
    options: T["options"],
    match?: { state: T["state"]; supplies: T["supplies"] },
  ): Refusal | undefined;
  /** Without this, the crowd cannot play the game. */
  voting?: Voting<T>;
}

/** All that a bot is given to decide from. */
export interface BotTurn<T extends GameTypes = GameTypes> {
  level: BotLevel;
  seat: Seat;
  view: T["view"];
  memory: T["memory"];
  random: Random;
  supplies: T["supplies"];
}

export interface Bot<T extends GameTypes> {
  /** Whether it moves as the turn opens, in the same commit, rather than after a pause. */
  instant: boolean;
  memorySchema: z.ZodType<T["memory"]>;
  /** Its memory as it sits down in a room. */
  sit(level: BotLevel, random: Random): T["memory"];
  /** Its memory once it has seen a round finish. `match` counts from 1. */
  remember(memory: T["memory"], round: T["round"], seat: Seat, match: number): T["memory"];
  choose(turn: BotTurn<T>): T["move"];
}

/** How the crowd's ballots become one move. */
interface Voting<T extends GameTypes> {
  /** Whether the move is a secret, so that no count may show until its round is revealed. */
  isSecret: boolean;
  /** What a ballot is counted as, or why it is none. Everyone sees the choices, so free text must follow `WRITE_IN`. */
  choiceOf(state: T["state"], move: T["move"]): string | Refusal;
  /** The legal move that a choice stands for. */
  moveFor(choice: string): T["move"];
}

export type Games = ReadonlyMap<string, Game>;

/** The game of a room or a setup that has been checked. */
export function gameOf({ game }: { game: string }, games: Games): Game {
  const found = games.get(game);
  if (!found) throw new Error("There is no such game.");
  return found;
}
