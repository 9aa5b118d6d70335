import { plural, t } from "@lingui/core/macro";
import type { FinishedWord } from "../../../../../shared/games/hangman/state.ts";
import { cellsOf } from "../../../../../shared/games/hangman/words/letters.ts";
import { type RoomView, WRITE_IN } from "../../../../../shared/protocol/views.ts";
import { otherSeat, type Seat } from "../../../../../shared/seat.ts";
import { nameOf } from "../../../session/wording.ts";
import type { Tune } from "../../../ui/sound.ts";
import { type HangmanRoom, missesOf, timeoutsOf } from "./view.ts";

/** "blank, p, p, blank, blank", for reading aloud. */
export function spelledOut(masked: string): string {
  return cellsOf(masked)
    .map((cell) => (cell === "_" ? t`blank` : cell === " " ? t`space` : cell))
    .join(", ");
}

export function attemptsLeft(remaining: number): string {
  return plural(remaining, { one: "# attempt left", other: "# attempts left" });
}

export function timeoutsText(timeouts: number): string {
  return plural(timeouts, {
    one: "Time ran out once, which cost an attempt.",
    other: "Time ran out # times, and each cost an attempt.",
  });
}

export function wrongWordsText(wrongWords: number): string {
  return plural(wrongWords, { one: "# wrong word", other: "# wrong words" });
}

export function withdrawalBy(room: RoomView, setter: Seat): string {
  const name = nameOf(room, setter);
  return room.you === setter
    ? t`You took your word back. You can only do that once.`
    : t`${name} took the word back, and is choosing again.`;
}

/** How a word ended. Only between two players are the attempts left worth points. */
export function wordResult(room: RoomView, { setter, solved, remaining, skipped }: FinishedWord): string {
  const name = nameOf(room, otherSeat(setter));
  const isYours = room.you === otherSeat(setter);
  if (skipped) return t`Skipped, so nobody scores.`;
  if (!solved && remaining > 0) return t`This word wasn't finished.`;
  if (!solved) return isYours ? t`You ran out of attempts.` : t`${name} ran out of attempts.`;
  if (room.game === "hangman" && (room.view?.solo || room.view?.againstCrowd)) {
    return plural(remaining, {
      one: "Solved with # attempt to spare.",
      other: "Solved with # attempts to spare.",
    });
  }
  return isYours
    ? plural(remaining, { one: "You solved it: # point.", other: "You solved it: # points." })
    : plural(remaining, { one: `${name} solved it: # point.`, other: `${name} solved it: # points.` });
}

/** What has just happened to the word, for those who cannot see it. */
export function newsOf(room: HangmanRoom): { text: string; tune?: Tune | undefined } {
  const { view } = room;
  if (view.phase !== "guessing") {
    return {
      text: view.phase === "setting" && view.withdrawn ? withdrawalBy(room, view.setter) : lastWordOf(room),
    };
  }
  const { hint } = view;
  const timeouts = timeoutsOf(view, view.attempts);
  const standing = [`${spelledOut(view.masked ?? "")}. ${attemptsLeft(view.remaining)}.`];
  if (timeouts > 0) standing.push(timeoutsText(timeouts));
  if (hint) standing.push(t`Hint: ${hint}`);
  const say = (...opening: string[]): string => [...opening, ...standing].join(" ");

  const letter = view.guessed.at(-1);
  if (view.wrongWords && room.lastVote?.choice === WRITE_IN)
    return { text: say(`${wrongWordsText(view.wrongWords)}.`), tune: "bad" };
  if (!letter) return { text: say(lastWordOf(room), t`New word:`) };
  // The view does not tell whether a hit or a missed deadline came last.
  if (!view.misses.includes(letter))
    return { text: say(t`${letter} is in the word.`), tune: timeouts > 0 ? undefined : "good" };
  const guess = missesOf(view).at(-1) ?? letter;
  return {
    text: say(letter.length > 1 ? t`The word is not ${guess}.` : t`${letter} is not in the word.`),
    tune: "bad",
  };
}

function lastWordOf(room: HangmanRoom): string {
  return room.view.last ? accountOf(room, room.view.last) : "";
}

export function accountOf(room: RoomView, finished: FinishedWord): string {
  const { word } = finished;
  return [t`The word was ${word}.`.replace(/([.!?…])\.$/, "$1"), wordResult(room, finished)].join(" ");
}

/** The title of a list that ships. The English lists are the ones that every page can meet, so theirs are translated. */
export function shippedTitle(title: string): string {
  const titles = new Map([
    ["A bit of everything", t`A bit of everything`],
    ["Animals", t`Animals`],
    ["Countries", t`Countries`],
    ["Earth and space", t`Earth and space`],
    ["Everyday things", t`Everyday things`],
    ["Food", t`Food`],
    ["Fruits", t`Fruits`],
    ["Jobs", t`Jobs`],
    ["Sayings", t`Sayings`],
    ["Sports and games", t`Sports and games`],
    ["Stories and legends", t`Stories and legends`],
    ["First words", t`First words`],
    ["For experts", t`For experts`],
  ]);
  return titles.get(title) ?? title;
}
