import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readGuess } from "../../../../../shared/games/hangman/guess.ts";
import { WRITE_IN } from "../../../../../shared/protocol/views.ts";
import type { BallotProps, MatchProps } from "../../../session/game-ui.ts";
import { Button } from "../../../ui/button.tsx";
import { Confirm } from "../../../ui/dialog.tsx";
import { Keyboard, useTypedLetters, WholeWord } from "./keyboard.tsx";
import type { HangmanRoom } from "./view.ts";

/** For the crowd's host. */
export function SkipWord({ room: { view }, session }: MatchProps<"hangman">): VNode {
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
      onYes={() => session.play({ skip: true })}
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
