import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FinishedWord } from "../../../../../shared/games/hangman/state.ts";
import type { PastRound, RoomView } from "../../../../../shared/protocol/views.ts";
import { otherSeat } from "../../../../../shared/seat.ts";
import { Icon } from "../../../ui/icon.tsx";
import { type HangmanRoom, missesOf, wordsOf } from "./view.ts";
import { wordResult } from "./wording.ts";
import "./record.css";

/** Solo play goes on without end, so only this many words are listed. */
const MOST_WORDS = 20;

export function Record({ room, rounds }: { room: HangmanRoom; rounds: PastRound[] }): VNode {
  // At a shared device, a challenge's earlier words would be the next pupil's answers.
  const [firstTurn] = useState(room.options.challenge ? room.turn : 0);
  const words = wordsOf(room, rounds)
    .filter(({ turn }) => turn >= firstTurn)
    .slice(-MOST_WORDS)
    .reverse();
  return (
    <section class="card stack">
      <h2>{t`Word by word`}</h2>
      {words.length === 0 ? (
        <small>{t`A wrong letter or a wrong word costs one attempt. Finished words will show here.`}</small>
      ) : (
        <WordList room={room} words={words} />
      )}
    </section>
  );
}

export function Rounds({ room, rounds }: { room: RoomView; rounds: PastRound[] }): VNode {
  return <WordList room={room} words={rounds.flatMap(({ round }) => ("word" in round ? round : []))} />;
}

function WordList({ room, words }: { room: RoomView; words: FinishedWord[] }): VNode {
  return (
    <ol class="words stack">
      {words.map((word) => {
        const misses = missesOf(word).join(", ");
        return (
          <li key={word.turn} data-seat={otherSeat(word.setter)} data-solved={word.solved}>
            <Icon name={word.solved ? "check" : "close"} />
            <b translate={false}>{word.word}</b>
            <small>
              {wordResult(room, word)}{" "}
              {misses && (
                <>
                  {t`Wrong guesses:`} <span translate={false}>{misses}</span>
                </>
              )}
            </small>
          </li>
        );
      })}
    </ol>
  );
}
