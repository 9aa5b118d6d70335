import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { DailyResult } from "../../../../../shared/games/hangman/player-data.ts";
import { startPath } from "../../../room/start/start.ts";
import type { MatchProps } from "../../../session/game-ui.ts";
import { useMe } from "../../../session/me.ts";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Link } from "../../../ui/router.tsx";
import { Spread, Streaks } from "./daily-statistics.tsx";
import { dayAt, useNow } from "./days.ts";
import { allResults, resultOf } from "./results.ts";
import { streaksOf } from "./streaks.ts";
import { nextWordText, sharedText } from "./wording.ts";
import "./daily.css";

/** Takes the place of the keyboard once the daily word is over. */
export function DailyAfterwards({ room }: MatchProps): VNode {
  const things = useMe().answer;
  const result = room.you === null ? undefined : resultOf(room);
  if (!result) return <Link class="button primary" to="/daily">{t`Play today's word`}</Link>;
  // A tab that a link opened has a result that is not among the player's.
  const stored = allResults();
  const results = stored.some(({ date }) => date === result.date) ? stored : [...stored, result];
  return (
    <div class="daily-afterwards">
      {things && <Streaks results={results} />}
      <WhatNext result={result} results={results} />
      <Dialog title={t`Your daily words`} kind="quiet">
        <Spread results={results} latest={result} />
      </Dialog>
    </div>
  );
}

/** What follows a daily word: sharing it, another game, and the wait for the next. */
export function WhatNext({ result, results }: { result: DailyResult; results: DailyResult[] }): VNode {
  const now = useNow();
  const text = sharedText(result, streaksOf(results, now).current);
  const hasPlayedToday = results.some(({ date }) => date === dayAt(now));
  return (
    <>
      <div class="row">
        <CopyButton kind="button primary" label={t`Copy result`} text={text} share={{ text }} />
        <Link class="button" to={startPath("hangman")}>{t`Play another`}</Link>
      </div>
      {hasPlayedToday ? (
        <p role="timer">{nextWordText(results, now)}</p>
      ) : (
        <Link class="quiet" to="/daily">{t`A new daily word is ready`}</Link>
      )}
    </>
  );
}
