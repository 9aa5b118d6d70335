import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DailyResult } from "../../../../../shared/games/hangman/player-data.ts";
import { startPath } from "../../../room/start/start.ts";
import { Banners } from "../../../session/banners.tsx";
import type { MatchProps } from "../../../session/game-ui.ts";
import { useMe } from "../../../session/me.ts";
import { refusalText } from "../../../session/refusals.ts";
import { useSession } from "../../../session/session.ts";
import { Button } from "../../../ui/button.tsx";
import { CopyButton } from "../../../ui/copy-button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Problem } from "../../../ui/fields.tsx";
import { languageName, pageLanguage } from "../../../ui/language.ts";
import { Notice } from "../../../ui/notice.tsx";
import { Link } from "../../../ui/router.tsx";
import { type Day, dayAt, hoursEastAt, useNow } from "../../days.ts";
import { useOpening } from "../match/start-page.tsx";
import { pictureFor } from "../picture/choice.ts";
import { CalendarLeaf } from "./daily-card.tsx";
import { Spread, Streaks } from "./daily-statistics.tsx";
import { allResults, resultOf, resultOn, roomOn } from "./results.ts";
import { streaksOf } from "./streaks.ts";
import { nextWordText, sharedText, verdictOn } from "./wording.ts";
import "./daily.css";

/** Leads to today's word, new or half guessed, or shows how it went. */
export function DailyPage(): VNode {
  const [day] = useState(() => dayAt(new Date()));
  const { answer: things, error } = useMe();
  const [result, results] = [resultOn(day), allResults()];
  return (
    <Notice title={t`The daily word`} art={<CalendarLeaf day={day} />}>
      {result ? (
        <>
          <p>
            <span aria-hidden="true">{result.marks}</span>
            <br />
            <b>{verdictOn(result)}</b>
          </p>
          {result.word && (
            <p>
              {t`The word was`} <b translate={false}>{result.word}</b>
              {result.language !== pageLanguage && ` (${languageName(result.language)})`}
            </p>
          )}
          <WhatNext result={result} results={results} />
          <Streaks results={results} />
          <Spread results={results} latest={result} />
        </>
      ) : things ? (
        <Opening day={day} />
      ) : (
        <>
          <p>{t`Fetching today's word…`}</p>
          <Problem text={error && refusalText(error)} />
        </>
      )}
    </Notice>
  );
}

function Opening({ day }: { day: Day }): VNode {
  const begun = roomOn(day);
  const session = useSession({ as: begun?.as });
  const language = begun?.room.options.language ?? pageLanguage;
  const options = { daily: day, language, hoursEast: hoursEastAt(new Date()), picture: pictureFor() };
  const retry = useOpening(session, { bot: "normal", options });
  return (
    <>
      <Banners session={session} />
      <p>{retry ? t`Today's word didn't load.` : t`Fetching today's word…`}</p>
      {retry && (
        <div class="row">
          <Button onClick={retry}>{t`Try again`}</Button>
          <Link class="button" to={startPath("hangman")}>{t`Play another`}</Link>
        </div>
      )}
    </>
  );
}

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
function WhatNext({ result, results }: { result: DailyResult; results: DailyResult[] }): VNode {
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
