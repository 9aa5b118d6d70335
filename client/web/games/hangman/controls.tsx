import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readGuess } from "../../../../shared/games/hangman/guess.ts";
import type { MatchRoom } from "../../../../shared/protocol/views.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { keyOf } from "../../../../shared/words/keyboard.ts";
import { isLetter } from "../../../../shared/words/letters.ts";
import { MAX_WORD_LENGTH } from "../../../../shared/words/playable.ts";
import { focusIfIdle, useGameKeys } from "../../app/hooks.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form } from "../../ui/form.tsx";
import type { ControlsProps } from "../face.ts";
import { Keyboard } from "./keyboard.tsx";
import { SetWord } from "./set-word.tsx";
import { isGuesser, isSetter } from "./words.ts";

export function Controls(props: ControlsProps<MatchRoom<"hangman">>): VNode {
  const { room } = props;
  return isSetter(room) ? <SetWord key={room.turn} {...props} /> : <Guessing key={room.turn} {...props} />;
}

function Guessing({ room, session, play, sent = [] }: ControlsProps<MatchRoom<"hangman">>): VNode {
  const [isTypingWord, setTypingWord] = useState(false);
  const word = useSignal("");
  const { view } = room;
  const sentGuesses = sent.flatMap((move) => ("guess" in move ? move.guess : []));

  /** Resolves with whether the guess was taken. If not, the player is told why. */
  const guess = async (text: string): Promise<boolean> => {
    if (!isGuesser(room) || !view.script) return false;
    const read = readGuess(text, { script: view.script, guessed: view.guessed }, view);
    if (!(read instanceof Refusal)) return play({ guess: text });
    session.problem.value = read.error.message;
    return false;
  };
  const guessLetter = (letter: string): void => {
    const tried = [...view.guessed, ...sentGuesses];
    if (isLetter(letter) && !tried.includes(keyOf(letter, view))) void guess(keyOf(letter, view));
  };
  const guessWord = async (): Promise<void> => {
    setTypingWord(false);
    if (await guess(word.value)) word.value = "";
    else setTypingWord(true);
  };
  useGameKeys(guessLetter);

  return isTypingWord ? (
    <Form class="stack" onSubmit={guessWord}>
      <div class="row">
        <TextField
          exact
          label="The whole word"
          text={word}
          maxLength={2 * MAX_WORD_LENGTH}
          inputRef={focusIfIdle}
        />
        <button type="submit" class="button primary">
          Guess
        </button>
      </div>
      <Button onClick={() => setTypingWord(false)}>Back to the letters</Button>
    </Form>
  ) : (
    <Keyboard
      view={view}
      sent={sentGuesses}
      isLive={isGuesser(room)}
      onGuess={guessLetter}
      onWholeWord={() => setTypingWord(true)}
    />
  );
}
