import type { MatchRoom } from "../../../../shared/protocol/views.ts";
import { otherSeat } from "../../../../shared/seat.ts";
import { counted, nameOf } from "../../app/wording.ts";
import { listTitle } from "../../lists/lists.ts";
import type { Face } from "../face.ts";
import { spelledOut } from "./blanks.tsx";
import { Controls } from "./controls.tsx";
import { Options } from "./options.tsx";
import { Record } from "./record.tsx";
import { Poster, Stage } from "./stage.tsx";
import { fateOf, isGuesser, isSetter, wordsOf } from "./words.ts";

export const hangman: Face<MatchRoom<"hangman">> = {
  title: "Hangman",
  suspenseMs: 0,
  hasSolo: true,
  Poster,
  Options,
  describe: ({ list }) => `Word list: ${listTitle(list)}`,
  Stage,
  Controls,
  Record,
  isYourTurn: (room) => isGuesser(room) || isSetter(room),

  streak(room, rounds) {
    if (!room.view.solo) return undefined;
    if (room.status === "finished") return room.winner === room.view.setter ? 0 : (room.streak ?? 0);
    const words = wordsOf(room, rounds);
    return words.length - 1 - words.findLastIndex((word) => !word.solved);
  },

  progress({ view, match }) {
    if (view.solo) return `Word ${match}`;
    return `Word ${Math.max(1, view.wordsPlayed + (view.phase === "over" ? 0 : 1))} of ${2 * view.rounds}`;
  },

  prompt(room) {
    const { phase, setter } = room.view;
    if (isGuesser(room)) return "Your turn: guess a letter";
    if (isSetter(room)) return "Your turn: set a word";
    return phase === "setting"
      ? `${nameOf(room, setter)} is choosing a word`
      : `${nameOf(room, otherSeat(setter))} is guessing`;
  },

  news(room) {
    const { phase, last, masked, guessed, misses, remaining, hint } = room.view;
    const finished = last ? `The word was ${last.word}. ${fateOf(room, last)}.` : "";
    if (phase !== "guessing") return { text: finished };
    const standing = `${spelledOut(masked ?? "")}. ${counted(remaining, "attempt")} left.`;
    const guess = guessed.at(-1);
    if (!guess) return { text: `${finished} New word: ${standing}${hint ? ` Hint: ${hint}.` : ""}` };
    const isMiss = misses.includes(guess);
    return { text: `${guess} is a ${isMiss ? "miss" : "hit"}. ${standing}`, tune: isMiss ? "bad" : "good" };
  },

  recap(room, rounds) {
    const words = wordsOf(room, rounds).slice(room.view.solo ? -1 : 0);
    return words.map(({ word, setter, guessed, misses }) => {
      const marks = guessed.map((guess) => (misses.includes(guess) ? "❌" : "🟩"));
      return `${marks.join("")} ${word} (${nameOf(room, otherSeat(setter))})`;
    });
  },
};
