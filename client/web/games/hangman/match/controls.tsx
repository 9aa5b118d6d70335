import { t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readGuess } from "../../../../../shared/games/hangman/guess.ts";
import type { ControlsProps, MatchProps } from "../../../session/game-ui.ts";
import { explain } from "../../../session/refusals.ts";
import { Button } from "../../../ui/button.tsx";
import { focusIfIdle } from "../../../ui/focus.ts";
import { lazy } from "../../../ui/lazy.tsx";
import { Keyboard, useTypedLetters, WholeWord } from "./keyboard.tsx";
import { type HangmanRoom, isGuesser, isSetter } from "./view.ts";

const SetWord = lazy(async () => (await import("./set-word.tsx")).SetWord);
const SkipWord = lazy(async () => (await import("./crowd-controls.tsx")).SkipWord);
export const Ballot = lazy(async () => (await import("./crowd-controls.tsx")).Ballot);

export function Controls({ room, session }: ControlsProps<HangmanRoom>): VNode {
  const Panel = isSetter(room) ? SetWord : Guessing;
  return <Panel key={room.turn} room={room} session={session} />;
}

function Guessing({ room, session }: MatchProps<"hangman">): VNode {
  const [panel, setPanel] = useState<"letters" | "whole word" | "hint">("letters");
  const word = useSignal("");
  const { view } = room;
  const sent = session.sentMoves();
  const sentGuesses = sent.flatMap((move) => ("guess" in move ? move.guess : []));

  /** Resolves with whether the guess was taken. If not, the player is told why. */
  const guess = async (text: string): Promise<boolean> => {
    if (!isGuesser(room) || !view.script) return false;
    const read = readGuess(text, { ...view, script: view.script }, view);
    if (typeof read === "string") return session.play({ guess: text });
    session.problem.value = await explain(read);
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
      void session.play({ askHint: true });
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
          onClick={() => session.play({ withdraw: true })}
        >{t`Change my word`}</Button>
      )}
      {view.againstCrowd && view.phase === "guessing" && room.you !== null && (
        <SkipWord room={room} session={session} />
      )}
    </Keyboard>
  );
}
