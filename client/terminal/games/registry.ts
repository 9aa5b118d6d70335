import type { GameName, MatchRoom } from "../../../shared/protocol/views.ts";
import type { Sealing } from "../../seal-checker.ts";
import type { Line } from "../text.ts";
import type { Visit } from "../visit.ts";
import { hangmanResult, narrateHangman } from "./hangman/lines.ts";
import { playHangman } from "./hangman/play.ts";
import { narrateRps, rpsResult } from "./rps/lines.ts";
import { playGame } from "./rps/play.ts";

/** All that the terminal knows about one game. */
interface Face<Room extends MatchRoom = MatchRoom> extends Sealing {
  title: string;
  sealedNoun?: string;
  /** Whether 4, q and quit leave a match, as they do between matches. In most games they could be moves. */
  hasQuitKeys?: boolean;
  /** Plays the player's side of one match. */
  play(visit: Visit): Promise<void>;
  /** What has happened in the match since `before`, which is undefined at its start. */
  narrate(before: Room | undefined, room: Room): Line[];
  /** How a finished match came out. */
  result(room: Room): Line[];
}

const FACES: { [Game in GameName]: Face<MatchRoom<Game>> } = {
  rps: {
    title: "Rock-paper-scissors",
    hasQuitKeys: true,
    sealedNoun: "throw",
    sealedChoice: (round, botSeat) => ("throws" in round ? round.throws[botSeat] : undefined),
    play: playGame,
    narrate: narrateRps,
    result: rpsResult,
  },
  hangman: {
    title: "Hangman",
    sealedNoun: "word",
    sealedChoice: (round) => ("word" in round ? round.word : undefined),
    play: playHangman,
    narrate: narrateHangman,
    result: hangmanResult,
  },
};

export function faceOf(game: GameName): Face {
  return FACES[game];
}
