import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { createRoom, startPath } from "../../../room/start/start.ts";
import { Banners } from "../../../session/banners.tsx";
import { useMe } from "../../../session/me.ts";
import { chosenName } from "../../../session/player.tsx";
import { refusalText } from "../../../session/refusals.ts";
import { useSession } from "../../../session/session.ts";
import { Button } from "../../../ui/button.tsx";
import { Problem } from "../../../ui/fields.tsx";
import { languageName, pageLanguage } from "../../../ui/language.ts";
import { Notice } from "../../../ui/notice.tsx";
import { Link } from "../../../ui/router.tsx";
import { pictureFor } from "../picture/choice.ts";
import { WhatNext } from "./afterwards.tsx";
import { CalendarLeaf } from "./daily-card.tsx";
import { Spread, Streaks } from "./daily-statistics.tsx";
import { type Day, dayAt, hoursEastAt } from "./days.ts";
import { allResults, resultOn, roomOn } from "./results.ts";
import { verdictOn } from "./wording.ts";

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
  const [hasFailed, setFailed] = useState(false);
  const open = async (): Promise<void> => {
    const options = {
      daily: day,
      language: begun?.room.options.language ?? pageLanguage,
      hoursEast: hoursEastAt(new Date()),
      picture: pictureFor(),
    };
    setFailed(false);
    await createRoom(
      session,
      { game: "hangman", name: chosenName(), bot: "normal", options },
      { replace: true },
    );
    // A room that opened has taken this page's place.
    setFailed(true);
  };
  useEffect(() => void open(), [session]);
  return (
    <>
      <Banners session={session} />
      <p>{hasFailed ? t`Today's word didn't load.` : t`Fetching today's word…`}</p>
      {hasFailed && (
        <div class="row">
          <Button onClick={open}>{t`Try again`}</Button>
          <Link class="button" to={startPath("hangman")}>{t`Play another`}</Link>
        </div>
      )}
    </>
  );
}
