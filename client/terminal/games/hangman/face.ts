import type { MatchRoom } from "../../../../shared/protocol/views.ts";
import type { Face } from "../face.ts";
import { hangmanResult, narrateHangman } from "./lines.ts";
import { COMMANDS, playHangman } from "./play.ts";
import { askForList, FLAGS, setupFor } from "./setup.ts";

export const hangman: Face<MatchRoom<"hangman">> = {
  title: "Hangman",
  levels: {
    easy: "Sets easy words and guesses clumsily.",
    normal: "Sets any word and guesses like a person.",
    hard: "Sets tough words and rarely misses yours.",
  },
  examples: ["--solo --list animals", "--solo --words spelling.csv"],
  modes: [
    {
      name: "solo",
      title: "Hangman, solo: just guess the CPU's word",
      meaning: "classic Hangman: the CPU sets a word and you guess it",
      levels: {
        easy: "Sets easy words.",
        normal: "Sets any word from the list.",
        hard: "Sets tough words.",
      },
      isPlayedIn: ({ view }) => view.solo,
    },
  ],
  flags: FLAGS,
  askFlags: askForList,
  setupFor,
  options: ["rounds", "attempts", "list", "language", "exact", "solo"],
  commands: COMMANDS,
  ballot: { question: "Vote for a letter: ", moveOf: (guess) => (guess ? { guess } : undefined) },
  oneTry: ({ view }) => view.daily && `The daily word for ${view.daily}`,
  sealedNoun: "word",
  sealedChoice: (round) => ("word" in round ? round.word : undefined),
  play: playHangman,
  narrate: narrateHangman,
  result: hangmanResult,
};
