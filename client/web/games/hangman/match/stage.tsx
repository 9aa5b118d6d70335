import { plural, t } from "@lingui/core/macro";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { mask } from "../../../../../shared/games/hangman/guess.ts";
import type { FinishedWord } from "../../../../../shared/games/hangman/state.ts";
import type { HangmanView } from "../../../../../shared/games/hangman/view.ts";
import { alphabetOf } from "../../../../../shared/games/hangman/words/keyboard.ts";
import { cellsOf, isLetter, scriptOf } from "../../../../../shared/games/hangman/words/letters.ts";
import type { MatchOptions } from "../../../../../shared/protocol/views.ts";
import { otherSeat, type Seat } from "../../../../../shared/seat.ts";
import type { StageProps } from "../../../session/game-ui.ts";
import { IconButton } from "../../../ui/button.tsx";
import { measure } from "../../../ui/hooks.ts";
import { languageName, pageLanguage, sentence } from "../../../ui/language.ts";
import { choosePicture, pictureFor } from "../picture/choice.ts";
import { Picture } from "../picture/picture.tsx";
import { Blanks, isLongPhrase } from "./blanks.tsx";
import { Stakes } from "./stakes.tsx";
import { type HangmanRoom, missesOf, noteLanguage, timeoutsOf } from "./view.ts";
import { attemptsLeft, shippedTitle, withdrawalBy, wordResult, wrongWordsText } from "./wording.ts";
import "./stage.css";

/** In characters: more than this takes two full lines on a small phone. */
const SHORT_HINT = 50;

export function Stage({ room, rounds, outcome }: StageProps<HangmanRoom>): VNode {
  const { phase, last, withdrawn } = room.view;
  useEffect(() => noteLanguage(room), [room.turn]);
  return (
    <>
      {outcome && <div class="headline">{outcome}</div>}
      <Stakes room={room} rounds={rounds} />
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
  const { masked, word, hint, daily, remaining, setter, last, guessed } = room.view;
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
        <p class="last-word" data-stale={guessed.length > 0}>
          {sentence({ word: <b translate={false}>{last.word}</b> }, ({ word }) => t`Last word: ${word}`)} ·{" "}
          {wordResult(room, last)}
        </p>
      )}
      <Slate
        room={room}
        guesser={otherSeat(setter)}
        remaining={remaining}
        phrase={masked}
        button={peek}
        isWordy={(hint?.length ?? 0) > SHORT_HINT}
      >
        <div class="clue">
          {list && (daily ? <b>{t`Category: ${list}`}</b> : <small>{t`From the list: ${list}`}</small>)}
          {hint && <p>{t`Hint: ${hint}`}</p>}
        </div>
        <Blanks masked={masked ?? ""} word={(isPeeking && word) || undefined} />
        <div class="foot">
          <small class="length">{lengthLine(room.view, masked ?? "")}</small>
          <span class="tag" data-last={remaining === 1}>
            {attemptsLeft(remaining)}
          </span>
          <SpentAttempts view={room.view} />
        </div>
      </Slate>
    </>
  );
}

/** "8 letters", and the word's language if that is not the page's. */
function lengthLine(view: HangmanView, phrase: string): string {
  const count = cellsOf(phrase).filter((cell) => cell === "_" || isLetter(cell)).length;
  const letters = plural(count, { one: "# letter", other: "# letters" });
  const language = foreignLanguageOf(view);
  return language ? `${letters} · ${language}` : letters;
}

/** A player may set a word in another alphabet than the room's, and then its language is not known. */
function foreignLanguageOf(view: HangmanView): string | undefined {
  const { language = "en", script } = view;
  const isRoomsScript = script === null || script === scriptOf(alphabetOf({ language })[0] ?? "");
  return language !== pageLanguage && isRoomsScript ? languageName(language) : undefined;
}

/** A finished word stays up for as long as there is no new one. */
function LastWord({ room, last }: { room: HangmanRoom; last: FinishedWord }): VNode {
  const { word, solved, guessed, remaining, setter } = last;
  const language = foreignLanguageOf(room.view);
  return (
    <Slate room={room} guesser={otherSeat(setter)} remaining={remaining} solved={solved} phrase={word}>
      <p class="clue">
        <b>{wordResult(room, last)}</b> <small>{t`The word was`}</small>
      </p>
      <Blanks masked={solved ? word : mask(word, guessed, room.view)} word={word} />
      {language && <small class="foot">{language}</small>}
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
  /** The clue is long, so on a small screen it stands beside the picture. */
  isWordy?: boolean;
  /** A `clue`, the blanks and a `foot`, which the style sheet places around the picture. */
  children: ComponentChildren;
}

function Slate({ room, phrase, button, isWordy, children, ...word }: SlateProps): VNode {
  const name = pictureFor(room.view.picture, room.code);
  const other = name === "gallows" ? "balloons" : "gallows";
  return (
    <div class="slate" ref={measureSlate}>
      <div data-long={isLongPhrase(phrase ?? "")} data-wordy={isWordy}>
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
      {view.wrongWords && <i class="spent">{wrongWordsText(view.wrongWords)}</i>}
      {misses.length > 0 && <span class="spoken">{t`Wrong guesses:`} </span>}
      {misses.map((miss) => (
        <s key={miss} class="spent" title={miss} translate={false}>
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
