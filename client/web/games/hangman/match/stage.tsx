import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { mask } from "../../../../../shared/games/hangman/guess.ts";
import type { FinishedWord } from "../../../../../shared/games/hangman/state.ts";
import { otherSeat } from "../../../../../shared/seat.ts";
import type { StageProps } from "../../../session/game-ui.ts";
import { IconButton } from "../../../ui/button.tsx";
import { sentence } from "../../../ui/sentence.ts";
import { shippedTitle } from "../lists/shipped-titles.ts";
import { Blanks } from "./blanks.tsx";
import { Slate } from "./slate.tsx";
import { SpentAttempts } from "./spent-attempts.tsx";
import { attemptsLeft, fateOf, withdrawalBy } from "./wording.ts";
import type { HangmanRoom } from "./words.ts";
import "./stage.css";

export function Stage({ room, outcome }: StageProps<HangmanRoom>): VNode {
  const { phase, last, withdrawn } = room.view;
  return (
    <>
      {outcome && <div class="headline">{outcome}</div>}
      {phase === "guessing" ? (
        <WordInPlay key={room.turn} room={room} />
      ) : last && !(withdrawn && phase === "setting") ? (
        <LastWord room={room} last={last} />
      ) : (
        <WordAwaited room={room} />
      )}
    </>
  );
}

function WordInPlay({ room }: { room: HangmanRoom }): VNode {
  const { masked, word, hint, daily, remaining, setter, last } = room.view;
  // A room names no list that someone uploaded, and the title of such a list is its owner's own text.
  const list = room.view.list && (room.options.list || daily) ? shippedTitle(room.view.list) : room.view.list;
  const [isPeeking, setPeeking] = useState(false);
  const peek = word && (
    <IconButton
      icon={isPeeking ? "hidden" : "eye"}
      label={isPeeking ? t`Hide your word` : t`Show your word`}
      onClick={() => setPeeking(!isPeeking)}
    />
  );
  return (
    <>
      {last && (
        <p class="last-word">
          {sentence({ word: <b>{last.word}</b> }, ({ word }) => t`Last word: ${word}.`)} {fateOf(room, last)}
        </p>
      )}
      <Slate room={room} guesser={otherSeat(setter)} remaining={remaining} button={peek}>
        <div class="clue">
          {list && (daily ? <b>{t`Category: ${list}`}</b> : <small>{t`From the list: ${list}`}</small>)}
          {hint && <p>{t`Hint: ${hint}`}</p>}
        </div>
        <Blanks masked={masked ?? ""} word={(isPeeking && word) || undefined} />
        <div class="foot">
          <span class="tag" data-last={remaining === 1}>
            {attemptsLeft(remaining)}
          </span>
          <SpentAttempts view={room.view} />
        </div>
      </Slate>
    </>
  );
}

/** A finished word stays up for as long as there is no new one. */
function LastWord({ room, last }: { room: HangmanRoom; last: FinishedWord }): VNode {
  const { word, solved, guessed, remaining, setter } = last;
  return (
    <Slate room={room} guesser={otherSeat(setter)} remaining={remaining} solved={solved}>
      <p class="clue">
        <b>{fateOf(room, last)}</b> <small>{t`The word was`}</small>
      </p>
      <Blanks masked={solved ? word : mask(word, guessed, room.view)} word={word} />
    </Slate>
  );
}

function WordAwaited({ room }: { room: HangmanRoom }): VNode {
  const { attempts, setter, phase, withdrawn } = room.view;
  return (
    <Slate room={room} guesser={otherSeat(setter)} remaining={attempts}>
      {phase === "setting" && <p class="clue">{withdrawn ? withdrawalBy(room, setter) : rulesOf(room)}</p>}
    </Slate>
  );
}

function rulesOf({ view }: HangmanRoom): string {
  if (view.solo) return t`Guess the word, one letter at a time.`;
  return view.againstCrowd
    ? t`Everyone guesses the word together. Each word is worth a point.`
    : t`One player thinks of a word, and the other guesses it. Every attempt left over wins a point.`;
}
