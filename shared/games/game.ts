import type { z } from "zod";
import type { Random } from "../random.ts";
import type { Refusal } from "../refusal.ts";
import type { Seat, Winner } from "../seat.ts";
import type { Dictionary } from "../words/dictionary.ts";
import type { WordList } from "../words/word-list.ts";
import type { BotLevel } from "./levels.ts";

/** The types that one game is made of. All of them are plain JSON. */
export interface GameTypes {
  options: unknown;
  state: unknown;
  move: unknown;
  view: unknown;
  /** The public record of a finished round or word. */
  round: unknown;
  /** What its bot keeps between moves and matches. */
  memory: unknown;
}

/** The words at a room's disposal. */
export interface Words {
  list: WordList;
  dictionary: Dictionary;
  /** Whether a word or phrase may be shown to strangers. */
  suitsStrangers(text: string): boolean;
}

/** What the rules may know of the room. */
export interface Table {
  turn: number;
  botSeat: Seat | null;
  isPublic: boolean;
  random: Random;
  words: Words;
}

/** What a move led to. */
export interface Step<T extends GameTypes> {
  state: T["state"];
  /** Whether moves meant for the turn just played are now stale. */
  endsTurn?: boolean;
  round?: T["round"];
  winner?: Winner | undefined;
}

/** A game is pure: the room calls these and stores what they return. */
export interface Game<T extends GameTypes = GameTypes> {
  title: string;
  schemas: { [Part in "options" | "state" | "move"]: z.ZodType<T[Part]> };
  bot: Bot<T>;
  /** The options in a few words, for invites and the public list. */
  summary(options: T["options"]): string;
  /** Whether these options can be played only against a bot. */
  needsBot?(options: T["options"]): boolean;
  /** The name of the word list that these options draw from. */
  listName?(options: T["options"]): string;
  start(options: T["options"], first: Seat, table: Table): T["state"];
  /** The seats that owe a move. */
  awaited(state: T["state"]): Seat[];
  play(state: T["state"], seat: Seat, move: T["move"], table: Table): Step<T> | Refusal;
  /** The awaited seats have run out of time. */
  timeOut(state: T["state"], table: Table): Step<T>;
  /** The match is being ended early. */
  stop(state: T["state"], table: Table): Step<T>;
  /** All that a seat, or a spectator, may know. */
  view(state: T["state"], viewer: Seat | null): T["view"];
}

/** All that a bot is given to decide from. */
interface BotSeat<T extends GameTypes> {
  level: BotLevel;
  seat: Seat;
  view: T["view"];
  memory: T["memory"];
  random: Random;
  words: Words;
}

export interface Bot<T extends GameTypes> {
  /** Whether it moves as the turn opens, in the same commit, rather than after a pause. */
  instant: boolean;
  memorySchema: z.ZodType<T["memory"]>;
  /** Its memory as it sits down in a room. */
  sit(level: BotLevel, random: Random): T["memory"];
  /** Its memory once it has seen a round finish. `match` counts from 1. */
  remember(memory: T["memory"], round: T["round"], seat: Seat, match: number): T["memory"];
  choose(seat: BotSeat<T>): T["move"];
}
