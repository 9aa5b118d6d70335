import type { BotLevel } from "../../../shared/games/levels.ts";
import type { MatchOptions, MatchRoom, Move } from "../../../shared/protocol/views.ts";
import type { Sealing } from "../../seal-checker.ts";
import type { Command } from "../command.ts";
import type { Dialogue } from "../dialogue.ts";
import type { Screen } from "../screen.ts";
import type { Line } from "../text.ts";
import type { Venue } from "../venue.ts";

/** The values of the games' own flags, by name. The menu's answers are given in the same form. */
export type GameFlags = Record<string, string | boolean | undefined>;

/** A flag of `parlour play` that belongs to one game. */
export interface GameFlag {
  name: string;
  /** What its value is called, if it takes one. */
  value?: string;
  meaning: string;
  conflicts?: string[];
}

/** What each level of the bot does, in a line. */
export type LevelLines = Record<BotLevel, string>;

/** Another way to play against the CPU. It has its own line in the menu, and a flag of its name. */
interface Mode<Room> {
  name: string;
  title: string;
  meaning: string;
  levels: LevelLines;
  isPlayedIn(room: Room): boolean;
}

/** The match that some flags ask for. */
export interface Setup {
  options: MatchOptions;
  /** The full path of a file that the flags name. With the options, it tells one saved seat from another. */
  file?: string | undefined;
  /** Runs before a room is opened, and gives options to add. */
  prepare?(screen: Screen, venue: Venue): Promise<MatchOptions>;
}

/** All that the terminal knows about one game. */
export interface Face<Room extends MatchRoom = MatchRoom> extends Sealing {
  title: string;
  levels: LevelLines;
  /** Commands for the help, after `parlour play GAME`. */
  examples: string[];
  modes?: Mode<Room>[];
  flags?: GameFlag[];
  /** The game's own questions in the menu. */
  askFlags?(screen: Screen, venue: Venue): Promise<GameFlags>;
  setupFor?(flags: GameFlags): Setup;
  /** The options that /play can give. */
  options: (keyof MatchOptions)[];
  /** The game's own commands, which work whatever is being asked. */
  commands?: Command[];
  /** How a spectator votes, if the crowd can play. */
  ballot?: { question: string; moveOf(answer: string): Move | undefined };
  /** What a match is called, if nothing can follow it in its room. */
  oneTry?(room: Room): string | undefined;

  /** What the bot seals, in a word. */
  sealedNoun?: string;
  /** Whether 4, q and quit leave a match, as they do between matches. In most games they could be moves. */
  hasQuitKeys?: boolean;
  /** Plays the player's side of one match. */
  play(dialogue: Dialogue): Promise<void>;
  /** What has happened in the match since `before`, which is undefined at its start. A rematch has no new terms. */
  narrate(before: Room | undefined, room: Room, hasNewTerms: boolean): Line[];
  /** How a finished match came out. */
  result(room: Room): Line[];
}
