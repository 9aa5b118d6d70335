import { giveawayIn } from "../../../../shared/games/hangman/hint.ts";
import { flawOf } from "../../../../shared/games/hangman/words/playable.ts";
import type { Entry } from "../../../../shared/games/hangman/words/word-list.ts";
import type { MatchRoom, RoomView } from "../../../../shared/protocol/views.ts";
import { MAX_HINT_LENGTH } from "../../../../shared/text.ts";
import { hasCrowd } from "../../../roles.ts";
import type { Dialogue } from "../../dialogue.ts";
import { type Command, parseCommand, type TerminalGame } from "../../game.ts";
import { toned } from "../../text.ts";
import { hangmanResult, narrateHangman } from "./lines.ts";
import { askForList, FLAGS, setupFor } from "./setup.ts";

const WORD_QUESTION = {
  text: "Your word (hidden as you type): ",
  secret: true,
  commands: ["hint", "suggest"],
};

const COMMANDS: Command[] = [
  {
    usage: "/word WORD",
    meaning: "set the first word before your friend joins; it shows as you type",
    suits: (room) => room.status === "waiting" && !room.public && !room.line,
    send: (connection, word) => connection.move({ word }),
  },
  {
    usage: "/withdraw",
    meaning: "take your word back, before the first guess",
    suits: (room) => room.ahead !== undefined || (room.game === "hangman" && room.view?.canWithdraw === true),
    send: (connection) => connection.move({ withdraw: true }),
  },
  {
    usage: "/draw",
    meaning: "give the crowd a word from the list, unseen",
    suits: (room) => hasCrowd(room) && owesWord(room),
    send: (connection) => connection.move({ draw: true }),
  },
  {
    usage: "/skip",
    meaning: "show the crowd's word and go on to the next, with no point to anyone",
    suits: (room) => hasCrowd(room) && room.you !== null,
    send: (connection) => connection.move({ skip: true }),
  },
];

export const hangman: TerminalGame<MatchRoom<"hangman">> = {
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
  aheadLines: {
    offer: "Type /word and your word to set it now, so that your friend can guess as soon as they join.",
    made: "Your word is set. You can press Ctrl+C, and come back later.",
  },
  ballot: { question: "Vote for a letter or the word: ", moveOf: (guess) => (guess ? { guess } : undefined) },
  oneTry: ({ view }) => view.daily && `The daily word for ${view.daily}`,
  sealedNoun: "word",
  sealedChoice: (round) => ("word" in round ? round.word : undefined),
  owesMove: (room) => owesWord(room) || owesGuess(room),
  takeTurn: (dialogue) => (owesWord(dialogue.room) ? setWord(dialogue) : guess(dialogue)),
  narrate: narrateHangman,
  result: hangmanResult,
};

async function guess(dialogue: Dialogue): Promise<void> {
  const answer = await dialogue.ask({ text: "Guess a letter or the word: ", commands: ["hint"] }, owesGuess);
  if (!answer) return;
  await dialogue.send(dialogue.connection.move(parseCommand(answer) ? { askHint: true } : { guess: answer }));
}

/** Asks until the server takes a word, or the turn ends without one. */
async function setWord(dialogue: Dialogue): Promise<void> {
  const { connection, screen } = dialogue;
  let hint: string | undefined;
  let isWarned = false;
  let suggestion: Entry | undefined;
  for (;;) {
    const answer = await dialogue.ask(WORD_QUESTION, owesWord);
    if (answer === undefined) return;
    const command = parseCommand(answer);
    if (command?.name === "hint") {
      hint = command.text || undefined;
      isWarned = false;
      screen.say(toned("quiet", hint ? `The hint will be: ${hint}` : "There will be no hint."));
    } else if (command) {
      suggestion = await dialogue.send(connection.suggestWord());
      if (suggestion) screen.say(`How about "${suggestion.word}"? Press Enter to set it, or type another.`);
    } else {
      const entry = answer ? { word: answer, hint } : suggestion;
      if (!entry) continue;
      const giveaway =
        hint &&
        !isWarned &&
        !flawOf(entry.word) &&
        giveawayIn(hint.slice(0, MAX_HINT_LENGTH), entry.word, dialogue.room.options.language);
      if (giveaway === "part") {
        isWarned = true;
        screen.say(
          toned("news", "Your hint gives part of that away. Change the /hint, or type the word again."),
        );
      } else if (await dialogue.send(connection.move({ word: entry.word, hint: hint ?? entry.hint }))) {
        if (giveaway) screen.say(toned("news", "Your hint holds the answer, so that is blanked."));
        return;
      }
    }
  }
}

function owesWord(room: RoomView): boolean {
  return room.game === "hangman" && room.view?.phase === "setting" && room.view.setter === room.you;
}

function owesGuess(room: RoomView): boolean {
  return room.game === "hangman" && room.view?.phase === "guessing" && room.view.setter !== room.you;
}
