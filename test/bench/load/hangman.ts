import { nanoid } from "nanoid";
import { ParlourSeat } from "./parlour.ts";

const WORDS = "lantern puzzle harbour oxygen blanket whisper gravity meadow rhythm compass".split(" ");

/** Rare letters first, so that the human's part is soon over and the bot is nearly always the one to move. */
const GUESSES = [..."zqxjvkwfbghmpdcuylnstroiae"];

/** Keeps one `hard` Hangman bot playing match after match, and counts its moves in `tally`. */
export async function playHardBot(url, index, tally) {
  const seat = await ParlourSeat.connect(url);
  let words = index;
  let answered = 0;
  let isSending = false;
  seat.onFault = (error) => tally.faults.push(error);
  await seat.ask("room:create", { id: nanoid(), game: "hangman", bot: "hard" });

  const nextCommand = ({ status, you, view }) => {
    if (status === "finished") return ["room:rematch"];
    if (view.phase === "setting" && view.setter === you)
      return ["room:move", { word: WORDS[words++ % WORDS.length] }];
    if (view.phase === "guessing" && view.setter !== you)
      return ["room:move", { guess: GUESSES.find((letter) => !view.guessed.includes(letter)) }];
    return undefined;
  };
  const act = () => {
    if (isSending) return;
    // Every version that is not the human's doing is the bot's.
    tally.acts += seat.version - answered;
    answered = seat.version;
    const command = nextCommand(seat.room);
    if (!command) return;
    isSending = true;
    answered++;
    seat.command(...command).then(() => {
      isSending = false;
      act();
    }, seat.onFault);
  };
  answered = seat.version;
  seat.onView = act;
  act();
}
