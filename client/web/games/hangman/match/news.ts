import { t } from "@lingui/core/macro";
import type { Tune } from "../../../ui/sound.ts";
import { attemptsLeft, clockToll, fateOf, spelledOut, withdrawalBy } from "./wording.ts";
import { type HangmanRoom, missesOf, timeoutsOf } from "./words.ts";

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
  if (timeouts > 0) standing.push(clockToll(timeouts));
  if (hint) standing.push(t`Hint: ${hint}`);
  const say = (...opening: string[]): string => [...opening, ...standing].join(" ");

  const letter = view.guessed.at(-1);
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
  const { last } = room.view;
  if (!last) return "";
  const { word } = last;
  return [t`The word was ${word}.`, fateOf(room, last)].join(" ");
}
