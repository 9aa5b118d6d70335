import { plural, t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { mask } from "../../../../../shared/games/hangman/guess.ts";
import type { FinishedWord } from "../../../../../shared/games/hangman/state.ts";
import type { HangmanView } from "../../../../../shared/games/hangman/view.ts";
import type { MatchOptions } from "../../../../../shared/protocol/views.ts";
import { otherSeat, type Seat } from "../../../../../shared/seat.ts";
import type { StageProps } from "../../../session/game-ui.ts";
import { IconButton } from "../../../ui/button.tsx";
import { measure } from "../../../ui/hooks.ts";
import { sentence } from "../../../ui/sentence.ts";
import { choosePicture, pictureFor } from "../picture/choice.ts";
import { Picture } from "../picture/picture.tsx";
import { Blanks, isLongPhrase } from "./blanks.tsx";
import { attemptsLeft, shippedTitle, withdrawalBy, wordResult } from "./wording.ts";
import { type HangmanRoom, missesOf, timeoutsOf } from "./words.ts";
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
          {sentence({ word: <b>{last.word}</b> }, ({ word }) => t`Last word: ${word}.`)}{" "}
          {wordResult(room, last)}
        </p>
      )}
      <Slate room={room} guesser={otherSeat(setter)} remaining={remaining} phrase={masked} button={peek}>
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
    <Slate room={room} guesser={otherSeat(setter)} remaining={remaining} solved={solved} phrase={word}>
      <p class="clue">
        <b>{wordResult(room, last)}</b> <small>{t`The word was`}</small>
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

const measureSlate = measure((width, height) => width > 26 && width > 1.3 * height);
const measurePoster = measure();

interface SlateProps {
  room: HangmanRoom;
  guesser: Seat;
  remaining: number;
  solved?: boolean;
  /** The word or its blanks, for the room that they need. */
  phrase?: string | null;
  /** Goes in the corner, under the button that changes the picture. */
  button?: ComponentChildren;
  /** A `clue`, the blanks and a `foot`, which the style sheet places around the picture. */
  children: ComponentChildren;
}

function Slate({ room, phrase, button, children, ...word }: SlateProps): VNode {
  const name = pictureFor(room.view.picture, room.code);
  const other = name === "gallows" ? "balloons" : "gallows";
  return (
    <div class="slate" ref={measureSlate}>
      <div data-long={isLongPhrase(phrase ?? "")}>
        <Picture name={name} attempts={room.view.attempts} {...word} />
        {children}
      </div>
      <span class="corner">
        <IconButton
          icon={other === "balloons" ? "balloons" : "picture"}
          label={other === "balloons" ? t`Show balloons instead` : t`Show the gallows instead`}
          onClick={() => choosePicture(other, room.code)}
        />
        {button}
      </span>
    </div>
  );
}

/** Where the attempts have gone: on a hint, on the clock, and on each wrong guess. */
function SpentAttempts({ view }: { view: HangmanView }): VNode {
  const misses = missesOf(view);
  const timeouts = timeoutsOf(view, view.attempts);
  return (
    <>
      {view.hintAsked && <i class="spent">{t`Hint used`}</i>}
      {timeouts > 0 && (
        <i class="spent">{plural(timeouts, { one: "Out of time once", other: "Out of time # times" })}</i>
      )}
      {misses.length > 0 && <span class="spoken">{t`Wrong guesses:`} </span>}
      {misses.map((miss) => (
        <s key={miss} class="spent" title={miss}>
          {miss}
        </s>
      ))}
    </>
  );
}

export function Poster({ options }: { options?: MatchOptions | undefined }): VNode {
  const name = pictureFor(options?.picture);
  return (
    <div class="hangman-poster" ref={measurePoster}>
      <div>
        <Picture name={name} guesser={0} attempts={5} remaining={5} solved={name === "gallows"} />
        <Blanks masked={t({ message: "pl_y", comment: "A short, happy word with one letter left blank." })} />
      </div>
    </div>
  );
}
