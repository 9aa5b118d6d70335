import { plural, t } from "@lingui/core/macro";
import type { MatchRoom, PastRound } from "../../../../shared/protocol/views.ts";
import { otherSeat } from "../../../../shared/seat.ts";
import { serverInfo } from "../../app/server.ts";
import { counted, nameOf } from "../../app/wording.ts";
import { listTitle } from "../../lists/lists.ts";
import type { Face, Solo } from "../face.ts";
import { spelledOut } from "./blanks.tsx";
import { Controls } from "./controls.tsx";
import { Options } from "./options.tsx";
import { Record, Rounds } from "./record.tsx";
import { Poster, Stage } from "./stage.tsx";
import { fateOf, isGuesser, isSetter, wordsOf } from "./words.ts";

export const hangman: Face<MatchRoom<"hangman">> = {
  get title() {
    return t`Hangman`;
  },
  suspenseMs: 0,
  Poster,
  Options,
  describe: ({ list }) => `Word list: ${listTitle(list)}`,
  canBePublic: ({ list }) => !list || serverInfo.value?.lists.some(({ name }) => name === list) === true,
  cpuModes: () => [
    { label: t`Solo`, options: { solo: true } },
    { label: t`Take turns`, options: { solo: false } },
  ],
  describeLevel: (level, { solo }) =>
    ({
      easy: solo ? t`Picks easy words.` : t`Sets easy words and guesses clumsily.`,
      normal: solo ? t`Picks any word.` : t`Sets any word and guesses like a person.`,
      hard: solo ? t`Picks tough words.` : t`Sets tough words and rarely misses yours.`,
    })[level],
  Stage,
  Controls,
  Record,
  Rounds,
  sealedChoice: (round) => ("word" in round ? round.word : undefined),
  isYourTurn: (room) => isGuesser(room) || isSetter(room),

  solo(room, rounds): Solo | undefined {
    if (!room.view.solo) return undefined;
    const { match } = room;
    const streak = streakOf(room, rounds);
    return {
      title: t`Word ${match}`,
      tally: t`Streak ${streak}`,
      headline: streak > 0 ? t`Solved!` : t`Not this time`,
      detail: plural(streak, { 0: "Try another word.", 1: "Well done.", other: "That's # in a row." }),
      next: t`Next word`,
    };
  },

  progress({ view }) {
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
    return words.map(({ setter, guessed, misses }) => {
      const marks = guessed.map((guess) => (misses.includes(guess) ? "❌" : "🟩"));
      return `${marks.join("")} ${nameOf(room, otherSeat(setter))}`;
    });
  },
};

/** How many words in a row a solo player has solved. */
function streakOf(room: MatchRoom<"hangman">, rounds: PastRound[]): number {
  if (room.status === "finished") return room.winner === room.view.setter ? 0 : (room.streak ?? 0);
  const words = wordsOf(room, rounds);
  return words.length - 1 - words.findLastIndex((word) => !word.solved);
}
