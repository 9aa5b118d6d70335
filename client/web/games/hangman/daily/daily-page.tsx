import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../../../../../shared/protocol/events.ts";
import type { Connection } from "../../../../connection.ts";
import { startPath } from "../../../room/start/start.ts";
import { Banners } from "../../../session/banners.tsx";
import { gameUi } from "../../../session/game-ui.ts";
import { openRoom, useSession } from "../../../session/use-session.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Link } from "../../../ui/router.tsx";
import { chosenName } from "../../../ui/storage.ts";
import { WhatNext } from "./afterwards.tsx";
import { CalendarLeaf } from "./daily-card.tsx";
import { Spread, Streaks } from "./daily-statistics.tsx";
import { dayAt } from "./days.ts";
import { allResults, beginTry, type DailyTry, givenUp, noteResult } from "./tries.ts";
import { verdictOn } from "./wording.ts";

/** Leads to today's word, new or half guessed, or shows how it went. */
export function DailyPage(): VNode {
  const [today, setToday] = useState(() => beginTry(dayAt(new Date())));
  const { day, result } = today;
  const results = allResults();
  const giveUp = (): void => {
    const lost = givenUp(day);
    noteResult(today.token, lost);
    setToday({ ...today, result: lost });
  };
  return (
    <Notice title={t`The daily word`} art={<CalendarLeaf day={day} />}>
      {result ? (
        <>
          <p>
            <span aria-hidden="true">{result.marks}</span>
            <br />
            <b>{verdictOn(result)}</b>
          </p>
          <WhatNext result={result} results={results} />
          <Streaks results={results} />
          <Spread results={results} latest={result} />
        </>
      ) : (
        <Opening {...today} onSpent={giveUp} />
      )}
    </Notice>
  );
}

/** `onSpent` is for a try that was left on another device, so that this one never saw it end. */
function Opening({ day, token, language, onSpent }: DailyTry & { onSpent(): void }): VNode {
  const session = useSession(token);
  const [isRefused, setRefused] = useState(false);
  const create = async (connection: Connection): Promise<Reply> => {
    const options = { daily: day, language, picture: gameUi("hangman").defaults?.().picture };
    const reply = await connection.create({ game: "hangman", name: chosenName(), bot: "normal", options });
    setRefused(!reply.ok);
    if (!reply.ok && reply.error.reason === "one_try_a_day") onSpent();
    return reply;
  };
  const open = (): Promise<void> => openRoom(session, create, { replace: true });
  useEffect(() => void open(), [session]);
  return (
    <>
      <Banners session={session} />
      <p>{isRefused ? t`Today's word didn't load.` : t`Fetching today's word…`}</p>
      {isRefused && (
        <div class="row">
          <Button onClick={open}>{t`Try again`}</Button>
          <Link class="button" to={startPath("hangman")}>{t`Play another`}</Link>
        </div>
      )}
    </>
  );
}
