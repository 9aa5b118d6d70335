import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { startPath } from "../../../room/start/start-link.ts";
import { Button } from "../../../ui/button.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { Link } from "../../../ui/link.tsx";
import { dayAt } from "./days.ts";
import type { DailyResult } from "./result.ts";
import { nextWordAt, streaksOf } from "./streaks.ts";
import { useNow } from "./use-now.ts";
import { countdownTo, sharedText } from "./wording.ts";

/** What follows a daily word: sharing it, another game, and the wait for the next. */
export function WhatNext({ result, results }: { result: DailyResult; results: DailyResult[] }): VNode {
  const now = useNow();
  const text = sharedText(result, streaksOf(results, now).current);
  const hasPlayedToday = results.some(({ day }) => day === dayAt(now));
  return (
    <>
      <div class="row">
        {"share" in navigator ? (
          // It rejects when the player closes the sheet, which needs no answer.
          <Button kind="button primary" onClick={() => navigator.share({ text }).catch(() => {})}>
            {t`Share result`}
          </Button>
        ) : (
          <CopyButton kind="button primary" label={t`Copy result`} text={text} />
        )}
        <Link class="button" to={startPath("hangman")}>{t`Play another`}</Link>
      </div>
      {hasPlayedToday ? (
        <p role="timer">{countdownTo(nextWordAt(results, now), now)}</p>
      ) : (
        <Link class="quiet" to="/daily">{t`A new daily word is ready`}</Link>
      )}
    </>
  );
}
