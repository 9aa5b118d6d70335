import type { MatchRoom } from "../../../../shared/protocol/views.ts";
import type { Face } from "../face.ts";
import { narrateRps, rpsResult } from "./lines.ts";
import { ballot, playGame } from "./play.ts";

export const rps: Face<MatchRoom<"rps">> = {
  title: "Rock-paper-scissors",
  levels: {
    easy: "Has a habit. Spot it and you win.",
    normal: "Throws at random.",
    hard: "Learns how you play, and remembers.",
  },
  examples: ["--bot hard", "--server http://localhost:3000 --friend"],
  options: ["target"],
  ballot,
  sealedNoun: "throw",
  sealedChoice: (round, botSeat) => ("throws" in round ? round.throws[botSeat] : undefined),
  hasQuitKeys: true,
  play: playGame,
  narrate: narrateRps,
  result: rpsResult,
};
