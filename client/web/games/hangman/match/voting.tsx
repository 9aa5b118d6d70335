import type { VNode } from "preact";
import type { BallotProps, VotingFace } from "../../../session/game-ui.ts";
import { Keyboard, useTypedLetters } from "./match.ts";
import type { HangmanRoom } from "./words.ts";

export const hangmanVoting: VotingFace<HangmanRoom> = {
  Ballot,
  nameChoice: (letter) => letter,
  moveFor: (letter) => ({ guess: letter }),
};

function Ballot({ room: { view }, chosen, isOpen, onChoose }: BallotProps<HangmanRoom>): VNode {
  const choose = (key: string): void => {
    if (isOpen && view.keys.includes(key) && !view.guessed.includes(key)) onChoose(key);
  };
  const offered = useTypedLetters(view, [], choose);
  return (
    <Keyboard view={view} sent={[]} chosen={chosen} offered={offered} isLive={isOpen} onGuess={choose} />
  );
}
