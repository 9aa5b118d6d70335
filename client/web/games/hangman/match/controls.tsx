import { t } from "@lingui/core/macro";
import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readGuess } from "../../../../../shared/games/hangman/guess.ts";
import type { HangmanView } from "../../../../../shared/games/hangman/view.ts";
import { WRITE_IN } from "../../../../../shared/protocol/views.ts";
import { MAX_WORD_LENGTH } from "../../../../../shared/text.ts";
import type { BallotProps, ControlsProps } from "../../../session/game-ui.ts";
import { refusalText } from "../../../session/refusals.ts";
import { Button } from "../../../ui/button.tsx";
import { Confirm } from "../../../ui/dialog.tsx";
import { Form, TextField } from "../../../ui/fields.tsx";
import { focusIfIdle } from "../../../ui/hooks.ts";
import { lazy } from "../../../ui/lazy.tsx";
import { Keyboard, useTypedLetters } from "./keyboard.tsx";
import { type HangmanRoom, isGuesser, isSetter } from "./words.ts";

const SetWord = lazy(async () => (await import("./set-word.tsx")).SetWord);

export function Controls(props: ControlsProps<HangmanRoom>): VNode {
  const { room } = props;
  return isSetter(room) ? <SetWord key={room.turn} {...props} /> : <Guessing key={room.turn} {...props} />;
}

function Guessing({ room, session, play, sent = [] }: ControlsProps<HangmanRoom>): VNode {
  const [panel, setPanel] = useState<"letters" | "whole word" | "hint">("letters");
  const word = useSignal("");
  const { view } = room;
  const sentGuesses = sent.flatMap((move) => ("guess" in move ? move.guess : []));

  /** Resolves with whether the guess was taken. If not, the player is told why. */
  const guess = async (text: string): Promise<boolean> => {
    if (!isGuesser(room) || !view.script) return false;
    const read = readGuess(text, { ...view, script: view.script }, view);
    if (typeof read === "string") return play({ guess: text });
    session.problem.value = refusalText(read);
    return false;
  };
  const guessLetter = (key: string): void => {
    if (![...view.guessed, ...sentGuesses].includes(key)) void guess(key);
  };
  const guessWord = async (): Promise<void> => {
    setPanel("letters");
    if (await guess(word.value)) word.value = "";
    else setPanel("whole word");
  };
  const offered = useTypedLetters(view, sentGuesses, guessLetter);

  if (panel === "whole word")
    return <WholeWord word={word} label={t`Guess`} onSubmit={guessWord} onBack={() => setPanel("letters")} />;
  if (panel === "hint" && view.canAskHint) {
    const askHint = (): void => {
      setPanel("letters");
      void play({ askHint: true });
    };
    return (
      <div class="stack">
        <Button kind="button primary" buttonRef={focusIfIdle} onClick={askHint}>
          {t`Swap one attempt for a hint`}
        </Button>
        <Button onClick={() => setPanel("letters")}>{t`Back to the letters`}</Button>
      </div>
    );
  }
  const isLive = isGuesser(room);
  return (
    <Keyboard
      view={view}
      sent={sentGuesses}
      offered={isLive ? offered : []}
      isLive={isLive}
      onGuess={guessLetter}
    >
      {isLive && <Button onClick={() => setPanel("whole word")}>{t`Whole word`}</Button>}
      {view.canAskHint && !sent.some((move) => "askHint" in move) && (
        <Button onClick={() => setPanel("hint")}>{t`Hint`}</Button>
      )}
      {view.canWithdraw && (
        <Button
          resting={sent.length > 0}
          onClick={() => play({ withdraw: true })}
        >{t`Change my word`}</Button>
      )}
      {view.againstCrowd && view.phase === "guessing" && room.you !== null && (
        <SkipWord view={view} play={play} />
      )}
    </Keyboard>
  );
}

interface WholeWordProps {
  word: Signal<string>;
  /** Of the button that sends it. */
  label: string;
  onSubmit(): unknown;
  onBack(): void;
}

function WholeWord({ word, label, onSubmit, onBack }: WholeWordProps): VNode {
  return (
    <Form class="stack" onSubmit={onSubmit}>
      <div class="row">
        <TextField
          exact
          label={t`The whole word`}
          text={word}
          maxLength={2 * MAX_WORD_LENGTH}
          inputRef={focusIfIdle}
        />
        <button type="submit" class="button primary">
          {label}
        </button>
      </div>
      <Button onClick={onBack}>{t`Back to the letters`}</Button>
    </Form>
  );
}

/** For the crowd's host. */
function SkipWord({ view, play }: { view: HangmanView; play: ControlsProps["play"] }): VNode {
  const isLast = view.wordsPlayed + 1 === view.wordsInMatch;
  return (
    <Confirm
      title={isLast ? t`Show the word` : t`Next word`}
      detail={
        isLast
          ? t`Everyone sees the word, and nobody scores for it. It is the last one, so the match ends.`
          : t`Everyone sees this word, and nobody scores for it.`
      }
      yes={t`Yes, show it`}
      onYes={() => play({ skip: true })}
    />
  );
}

/** A word that is being typed outlasts the votes on letters, but not the word in play. */
export function Ballot(props: BallotProps<HangmanRoom>): VNode {
  return <Voting key={props.room.turn} {...props} />;
}

function Voting({ room: { view }, chosen, isOpen, onChoose }: BallotProps<HangmanRoom>): VNode {
  const [isTyping, setTyping] = useState(false);
  const word = useSignal("");
  const choose = (key: string): void => {
    if (isOpen && view.keys.includes(key) && !view.guessed.includes(key)) onChoose(key);
  };
  const chooseWord = (): void => {
    const read = view.script && readGuess(word.value, { ...view, script: view.script }, view);
    onChoose(typeof read === "string" && read.length === 1 ? read : WRITE_IN + word.value);
    setTyping(false);
  };
  const offered = useTypedLetters(view, [], choose);
  if (isTyping)
    return <WholeWord word={word} label={t`Vote`} onSubmit={chooseWord} onBack={() => setTyping(false)} />;
  return (
    <Keyboard view={view} sent={[]} chosen={chosen} offered={offered} isLive={isOpen} onGuess={choose}>
      <Button resting={!isOpen} onClick={() => setTyping(true)}>{t`Whole word`}</Button>
    </Keyboard>
  );
}
