import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { MatchProps } from "../../../session/game-ui.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Link } from "../../../ui/link.tsx";
import { Spread, Streaks } from "./daily-statistics.tsx";
import { resultOf } from "./result.ts";
import { allResults } from "./tries.ts";
import { WhatNext } from "./what-next.tsx";
import "./in-room.css";

/** Takes the place of the keyboard once the daily word is over. */
export function DailyAfterwards({ room }: MatchProps): VNode {
  const result = room.you === null ? undefined : resultOf(room);
  if (!result) return <Link class="button primary" to="/">{t`Start a game of your own`}</Link>;
  // The result may not be stored yet, or storage may be blocked.
  const stored = allResults();
  const results = stored.some(({ day }) => day === result.day) ? stored : [...stored, result];
  return (
    <div class="daily-afterwards">
      <Streaks results={results} />
      <WhatNext result={result} results={results} />
      <Dialog
        title={t`Your daily words`}
        opener={(open) => <Button kind="quiet" onClick={open}>{t`Your daily words`}</Button>}
      >
        {() => <Spread results={results} latest={result} />}
      </Dialog>
    </div>
  );
}
