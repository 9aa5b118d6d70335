import { tellsOf } from "../../../../shared/games/rps/tells.ts";
import { THROWS } from "../../../../shared/games/rps/throws.ts";
import type { MatchRoom, Move, RoomView } from "../../../../shared/protocol/views.ts";
import type { Dialogue } from "../../dialogue.ts";
import type { TerminalGame } from "../../game.ts";
import { narrateRps, rpsResult, tellSentence } from "./lines.ts";

export const rps: TerminalGame<MatchRoom<"rps">> = {
  title: "Rock-paper-scissors",
  levels: {
    easy: "Has a habit. Spot it and you win.",
    normal: "Throws at random.",
    hard: "Learns how you play, and remembers.",
  },
  examples: ["--bot hard", "--server http://localhost:3000 --friend"],
  options: ["target"],
  ballot: { question: "Vote for rock, paper, scissors (r/p/s): ", moveOf },
  sealedNoun: "throw",
  sealedChoice: (round, botSeat) => ("throws" in round ? round.throws[botSeat] : undefined),
  hasQuitKeys: true,
  owesMove,
  takeTurn,
  afterMatch: showHabit,
  narrate: narrateRps,
  result: rpsResult,
};

function owesMove(room: RoomView): boolean {
  return room.game === "rps" && room.view?.mine === null;
}

async function takeTurn(dialogue: Dialogue): Promise<void> {
  const move = await dialogue.askFor({ text: "Enter rock, paper, scissors (r/p/s): " }, owesMove, moveOf);
  if (move) await dialogue.send(dialogue.connection.move(move));
}

/** The throw that a letter, a word or a menu number stands for. */
function moveOf(answer: string): Move | undefined {
  const name = THROWS.find((each, index) => [each[0], each, `${index + 1}`].includes(answer.toLowerCase()));
  return name && { throw: name };
}

async function showHabit({ connection, screen }: Dialogue): Promise<void> {
  const history = await connection.history();
  if (!history.ok || history.room.you === null || history.room.game !== "rps") return;
  const rounds = history.rounds.flatMap(({ match, round }) => ("throws" in round ? { match, round } : []));
  screen.say("", tellSentence(tellsOf(rounds, history.room.you)), "");
}
