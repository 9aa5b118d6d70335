import { setTimeout as sleep } from "node:timers/promises";
import { nanoid } from "nanoid";

const WORDS = {
  en: "lantern puzzle harbour oxygen blanket whisper gravity meadow rhythm compass",
  es: "linterna montaña jirafa bosque ventana cuchara relámpago",
  fr: "lanterne château girafe brouillard fenêtre cuillère écureuil",
  de: "laterne schlüssel giraffe frühstück fenster kühlschrank zwiebel",
  ru: "фонарь жираф облако подушка щука велосипед",
  el: "φανάρι θάλασσα σύννεφο μαξιλάρι ψωμί ποδήλατο",
};

/** Rare letters first, so that the person's part is soon over and a bot is nearly always the one to move. */
const GUESSES = [..."zqxjvkwfbghmpdcuylnstroiae"];

export function openBotRoom(seat, language) {
  return seat.ask("room:create", { id: nanoid(), game: "hangman", bot: "hard", options: { language } });
}

export function lettersLeft({ keys, guessed }) {
  return [...new Set([...GUESSES, ...keys])].filter((key) => keys.includes(key) && !guessed.includes(key));
}

function commandFor({ status, you, rematch, view, version }, index) {
  if (status === "finished") return rematch === you ? undefined : ["room:rematch"];
  const words = WORDS[view.language ?? "en"].split(" ");
  if (view.phase === "setting" && view.setter === you)
    return ["room:move", { word: words[(index + version) % words.length] }];
  if (view.phase === "guessing" && view.setter !== you) return ["room:move", { guess: lettersLeft(view)[0] }];
  return undefined;
}

/** Plays one seat, match after match. `tally` gets any fault, and counts the seat's moves and the other side's. */
export async function playHangman(seat, index, tally, { pauseMs = 0, isDone = () => tally.isOver } = {}) {
  try {
    while (!isDone()) {
      let counted = seat.version;
      await seat.until((room) => {
        tally.acts += room.version - counted;
        counted = room.version;
        return commandFor(room, index);
      });
      seat.onView = () => {};
      if (pauseMs > 0) await sleep(pauseMs * (0.5 + Math.random()));
      const command = commandFor(seat.room, index);
      if (command) await seat.command(...command);
      if (command) tally.moves++;
    }
  } catch (error) {
    if (!isDone()) tally.faults.push(error);
  }
}
