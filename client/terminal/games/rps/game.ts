import { tellsOf } from "../../../../shared/games/rps/tells.ts";
import { THROWS, type Throw } from "../../../../shared/games/rps/throws.ts";
import type { MatchRoom, RoomView } from "../../../../shared/protocol/views.ts";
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
  ballot: {
    question: "Vote for rock, paper, scissors (r/p/s): ",
    moveOf(answer) {
      const choice = throwFor(answer);
      return choice && { throw: choice };
    },
  },
  sealedNoun: "throw",
  sealedChoice: (round, botSeat) => ("throws" in round ? round.throws[botSeat] : undefined),
  hasQuitKeys: true,
  play: playRps,
  narrate: narrateRps,
  result: rpsResult,
};

/** Plays the player's side of one match, and then shows their habit. */
async function playRps(dialogue: Dialogue): Promise<void> {
  while (await dialogue.nextTurn(owesThrow)) {
    const choice = await askForThrow(dialogue);
    if (choice) await dialogue.send(dialogue.connection.move({ throw: choice }));
  }
  const history = await dialogue.connection.history();
  if (!history.ok || history.room.you === null || history.room.game !== "rps") return;
  const rounds = history.rounds.flatMap(({ match, round }) => ("throws" in round ? { match, round } : []));
  dialogue.screen.say("", tellSentence(tellsOf(rounds, history.room.you)), "");
}

/** Asks until it gets a throw, or the round ends without one. */
async function askForThrow(dialogue: Dialogue): Promise<Throw | undefined> {
  for (;;) {
    const answer = await dialogue.ask({ text: "Enter rock, paper, scissors (r/p/s): " }, owesThrow);
    if (answer === undefined) return undefined;
    const choice = throwFor(answer);
    if (choice) return choice;
  }
}

/** The throw that a letter, a word or a menu number stands for. */
function throwFor(answer: string): Throw | undefined {
  return THROWS.find((name, index) =>
    [name.charAt(0), name, String(index + 1)].includes(answer.toLowerCase()),
  );
}

function owesThrow(room: RoomView): boolean {
  return room.game === "rps" && room.view?.mine === null;
}
