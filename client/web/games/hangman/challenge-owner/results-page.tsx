import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  CHALLENGE_LIMITS,
  type ChallengeResults,
} from "../../../../../shared/games/hangman/series/challenges.ts";
import { loadMe, me, player, useMe } from "../../../session/me.ts";
import { refusalText } from "../../../session/refusals.ts";
import { ConfirmRequest, useFetched } from "../../../session/requests.tsx";
import { SecondWayIn } from "../../../session/second-way-in.tsx";
import { Problem } from "../../../ui/fields.tsx";
import { useTitle } from "../../../ui/hooks.ts";
import { Masthead } from "../../../ui/masthead.tsx";
import { Link, pin, pinned } from "../../../ui/router.tsx";
import { challenges, myChallenge } from "../challenge/my-challenges.ts";
import { isFinal, NotOpen } from "../challenge/not-open.tsx";
import { closingText } from "../challenge/wording.ts";
import { wordCount } from "../lists/wording.ts";
import { HardestWords, hardestFirst } from "./hardest-words.tsx";
import { MarkBook } from "./mark-book.tsx";
import { OwnerActions, type OwnerProps } from "./owner-actions.tsx";
import "./results.css";

/** Larger results are fetched less often. */
const PAUSE_MS = { least: 2_000, perWord: 0.1 };

function pauseAfter({ players }: ChallengeResults): number {
  return players.reduce((ms, { words }) => ms + words.length * PAUSE_MS.perWord, PAUSE_MS.least);
}

/** A link's key holds for this tab alone. It is taken out of the address bar, from where it might be shared by mistake. */
function keyFor(code: string): string | undefined {
  const key = location.hash.slice(1);
  if (key) pin({ key }, `/c/${code}/results`);
  return pinned().key;
}

/** The owner's page, which fills in as people play. */
export function ResultsPage({ code }: { code: string }): VNode {
  const [owned] = useState(() => ({ code, key: keyFor(code) }));
  const { answer: results, error, refresh } = useFetched(() => challenges.results(owned), pauseAfter);
  useMe();
  if (!results || isFinal(error)) return <NotOpen error={error} />;
  return <Results {...{ owned, results, refresh }} problem={error && refusalText(error)} />;
}

function Results({ problem, ...props }: OwnerProps & { problem: string | undefined }): VNode {
  const { title, players } = props.results;
  const words = useMemo(() => hardestFirst(props.results), [props.results]);
  const [finished, total] = [players.filter(({ finishedAt }) => finishedAt).length, players.length];
  const progress = plural(finished, {
    one: `# of ${total} has finished`,
    other: `# of ${total} have finished`,
  });
  const summary = [wordCount(words.length), total > 0 && progress, closingText(props.results)];
  const { players: most, daysKept: days } = CHALLENGE_LIMITS;
  useTitle(title);
  return (
    <>
      <Masthead />
      <main class="results stack">
        <header>
          <Link class="quiet" to="/lists">{t`All my lists`}</Link>
          <h1>{title}</h1>
          <p role="status">{summary.filter(Boolean).join(" · ")}</p>
        </header>
        <Problem text={problem} />
        <OwnerActions {...props} />
        {myChallenge(props.owned.code) ? <SecondWayIn /> : <KeepHere code={props.owned.code} />}
        {players.length === 0 ? (
          <p class="card">{t`Nobody has started yet. Results will show here as people play.`}</p>
        ) : (
          <>
            <MarkBook {...props} words={words.map(({ word }) => word)} />
            {words.length > 1 && <HardestWords words={words} />}
          </>
        )}
        <small>{t`Up to ${most} people can play. The challenge and its results are deleted ${days} days after it was last played or corrected.`}</small>
      </main>
    </>
  );
}

/** For results that a link opened, perhaps on a computer that pupils use too. */
function KeepHere({ code }: { code: string }): VNode | null {
  const { key } = pinned();
  if (!key || !me.value) return null;
  return (
    <div class="note">
      <p>{t`These results are open in this tab only. Close the tab when you have finished.`}</p>
      <ConfirmRequest
        kind="quiet"
        title={t`Keep them on this device`}
        detail={t`Anyone who uses this browser will be able to see the words and the marks, and to delete the challenge. Don't keep them on a computer that pupils use.`}
        yes={t`Yes, keep them here`}
        no={t`No, go back`}
        request={() => player.keepChallenge({ code, key })}
        onDone={loadMe}
      />
    </div>
  );
}
