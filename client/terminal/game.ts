import type { Reading } from "../../shared/games/hangman/words/word-list.ts";
import type { Reply } from "../../shared/protocol/events.ts";
import type { Refusal } from "../../shared/protocol/refusal.ts";
import type { BotLevel, MatchOptions, MatchRoom, Move, RoomView } from "../../shared/protocol/views.ts";
import type { Connection } from "../connection.ts";
import type { Sealing } from "../seal-checker.ts";
import type { Choice } from "./choose.ts";
import type { Dialogue, RoomTest } from "./dialogue.ts";
import type { Screen } from "./screen.ts";
import type { Line } from "./text.ts";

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
  prepare?(screen: Screen, source: ListSource): Promise<MatchOptions>;
}

/** All that the terminal knows about one game. */
export interface TerminalGame<Room extends MatchRoom = MatchRoom> extends Sealing {
  title: string;
  levels: LevelLines;
  /** Commands for the help, after `parlour play GAME`. */
  examples: string[];
  modes?: Mode<Room>[];
  flags?: GameFlag[];
  /** The game's own questions in the menu. */
  askFlags?(screen: Screen, source: ListSource): Promise<GameFlags>;
  setupFor?(flags: GameFlags): Setup;
  /** The options that /play can give. */
  options: (keyof MatchOptions)[];
  /** The game's own commands, which work whatever is being asked. */
  commands?: Command[];
  /** What to tell the host of a private room while it waits, if the first move can be made ahead. */
  aheadLines?: { offer: string; made: string };
  /** How a spectator votes. */
  ballot: { question: string; moveOf(answer: string): Move | undefined };
  /** What a match is called, if nothing can follow it in its room. */
  oneTry?(room: Room): string | undefined;

  /** What the bot seals, in a word. */
  sealedNoun: string;
  /** Whether 4, q and quit leave a match, as they do between matches. In most games they could be moves. */
  hasQuitKeys?: boolean;
  owesMove: RoomTest;
  /** Asks for the move that is owed, and sends it. */
  takeTurn(dialogue: Dialogue): Promise<void>;
  afterMatch?(dialogue: Dialogue): Promise<void>;
  /** What has happened in the match since `before`, which is undefined at its start. A rematch has no new terms. */
  narrate(before: Room | undefined, room: Room, hasNewTerms: boolean): Iterable<Line>;
  /** How a finished match came out. */
  result(room: Room): Iterable<Line>;
}

/** The word lists of the server where a room will be opened, which may be in this process. */
export interface ListSource {
  isServer: boolean;
  lists(): Promise<(Choice & { language?: string | undefined })[]>;
  /** Reads a file of the player's own, and gives the name to play it by. */
  addList(file: string): Promise<{ list: string; reading: Reading }>;
}

export interface TypedCommand {
  name: string;
  text: string;
}

/** Something that can be typed at any question, after a slash. */
export interface Command {
  /** Its name, and whatever is typed after that. */
  usage: string;
  meaning: string;
  /** Where the help lists it, if not everywhere. The server judges where it works. */
  suits?(room: RoomView): boolean;
  send(connection: Connection, text: string, room: RoomView): Promise<Reply<object>> | Refusal;
}

/** A line such as "/say well played". */
export function parseCommand(line: string): TypedCommand | undefined {
  const [, name, text = ""] = /^\/(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  return name === undefined ? undefined : { name: name.toLowerCase(), text };
}
