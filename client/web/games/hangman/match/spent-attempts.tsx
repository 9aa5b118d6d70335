import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { HangmanView } from "../../../../../shared/games/hangman/view.ts";
import { missesOf, timeoutsOf } from "./words.ts";
import "./spent-attempts.css";

/** Where the attempts have gone: on a hint, on the clock, and on each wrong guess. */
export function SpentAttempts({ view }: { view: HangmanView }): VNode {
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
