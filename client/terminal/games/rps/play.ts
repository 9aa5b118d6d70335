import { tellsOf } from "../../../../shared/games/rps/tells.ts";
import { THROWS, type Throw } from "../../../../shared/games/rps/throws.ts";
import type { RoomView } from "../../../../shared/protocol/views.ts";
import type { Dialogue } from "../../dialogue.ts";
import type { Face } from "../face.ts";
import { tellSentence } from "./tells.ts";

export const ballot: NonNullable<Face["ballot"]> = {
  question: "Vote for rock, paper, scissors (r/p/s): ",
  moveOf(answer) {
    const choice = convert(answer.toLowerCase());
    return choice && { throw: choice };
  },
};

/** Plays the player's side of one match, and then shows their tells. */
export async function playGame(dialogue: Dialogue): Promise<void> {
  while (await dialogue.nextTurn(owesThrow)) {
    const choice = await getPlayerChoice(dialogue);
    if (choice) await dialogue.send(dialogue.connection.move({ throw: choice }));
  }
  const history = await dialogue.connection.history();
  if (!history.ok || history.room.you === null || history.room.game !== "rps") return;
  const rounds = history.rounds.flatMap(({ match, round }) => ("throws" in round ? { match, round } : []));
  dialogue.screen.say("", tellSentence(tellsOf(rounds, history.room.you)), "");
}

/** Asks until it gets a throw, or the round ends without one. */
async function getPlayerChoice(dialogue: Dialogue): Promise<Throw | undefined> {
  for (;;) {
    const answer = await dialogue.ask({ text: "Enter rock, paper, scissors (r/p/s): " }, owesThrow);
    if (answer === undefined) return undefined;
    const choice = convert(answer.toLowerCase());
    if (choice) return choice;
  }
}

/** The throw that a letter, a word or a menu number stands for. */
function convert(answer: string): Throw | undefined {
  return THROWS.find((name, index) => [name.charAt(0), name, String(index + 1)].includes(answer));
}

function owesThrow(room: RoomView): boolean {
  return room.game === "rps" && room.view?.mine === null;
}
