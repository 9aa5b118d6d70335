import { plural, t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  CHALLENGE_LIMITS,
  type ChallengeResults,
  type OwnedChallenge,
} from "../../../../../shared/protocol/challenges.ts";
import { isTemporary } from "../../../../retry.ts";
import { refusalText } from "../../../session/refusals.ts";
import { useFetched } from "../../../session/use-fetched.ts";
import { Confirm } from "../../../ui/dialog.tsx";
import { Problem } from "../../../ui/fields.tsx";
import { useTitle } from "../../../ui/hooks.ts";
import { Masthead } from "../../../ui/masthead.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Link, navigate, pinnedToken, pinToken } from "../../../ui/router.tsx";
import { wordCount } from "../lists/wording.ts";
import { type Difficulty, hardestFirst } from "./difficulty.ts";
import { MarkBook } from "./mark-book.tsx";
import { challenges, keepChallenge, myChallenge, myChallenges } from "./my-challenges.ts";
import { OwnerActions } from "./owner-actions.tsx";
import { Unopened } from "./unopened.tsx";
import { newsOfWord } from "./wording.ts";
import "./results.css";

/** Larger results are fetched less often. */
const PAUSE_MS = { least: 2_000, perWord: 0.1 };

function pauseAfter({ players }: ChallengeResults): number {
  return players.reduce((ms, { words }) => ms + words.length * PAUSE_MS.perWord, PAUSE_MS.least);
}

function keyFor(code: string): string {
  const carried = location.hash.slice(1);
  // The key is taken out of the address bar, from where it might be shared by mistake.
  if (carried) pinToken(carried, `/c/${code}/results`);
  return pinnedToken() ?? myChallenge(code)?.key ?? "";
}

/** The owner's page, which fills in as people play. */
export function ResultsPage({ code }: { code: string }): VNode {
  const [owned] = useState(() => ({ code, key: keyFor(code) }));
  const { answer: results, error, refresh } = useFetched(() => challenges.results(owned), pauseAfter);
  const sentWord =
    myChallenge(code)?.sentWord && results?.words.length === 1 ? results.words[0]?.word : undefined;
  useEffect(() => {
    if (results) keepChallenge(owned, { title: results.title, total: results.words.length, sentWord });
  }, [results?.title, results?.words.length, sentWord]);
  if (error?.code === "not_found" && myChallenge(code)) return <MissingChallenge code={code} />;
  if (!results || (error && !isTemporary(error))) return <Unopened error={error} />;
  return <Results {...{ owned, results, refresh, sentWord }} problem={error && refusalText(error)} />;
}

interface ResultsPageProps {
  owned: OwnedChallenge;
  results: ChallengeResults;
  sentWord: string | undefined;
  problem: string | undefined;
  refresh(): void;
}

function Results({ problem, sentWord: word, ...props }: ResultsPageProps): VNode {
  const { title, players } = props.results;
  const words = useMemo(() => hardestFirst(props.results), [props.results]);
  const playerCount = plural({ count: players.length }, { one: "# player", other: "# players" });
  const { players: most, daysKept: days } = CHALLENGE_LIMITS;
  useTitle(title);
  return (
    <>
      <Masthead />
      <main class="results stack">
        <header>
          {!word && <Link class="quiet" to="/lists">{t`All my lists`}</Link>}
          <h1>{word ? t`Your word “${word}”` : title}</h1>
          <p role="status">{word ? newsOfWord(players) : `${wordCount(words.length)} · ${playerCount}`}</p>
        </header>
        <Problem text={problem} />
        <OwnerActions {...props} />
        {players.length === 0 ? (
          !word && <p class="card">{t`Nobody has started yet. Results will show here as people play.`}</p>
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

function HardestWords({ words }: { words: Difficulty[] }): VNode {
  return (
    <section class="card stack" aria-label={t`Hardest words first`}>
      <h2>{t`Hardest words first`}</h2>
      <ol class="hardest">
        {words.map(({ word, played, solved, wrongLetters }) => (
          <li key={word}>
            <b>{word}</b>{" "}
            <small>{played === 0 ? t`Not played yet` : t`Solved by ${solved} of ${played}`}</small>
            <i style={{ "--solved": played === 0 ? 0 : solved / played }} data-played={played > 0} />
            {wrongLetters.length > 0 && (
              <p>
                <small>{t`Common wrong letters`}</small>{" "}
                {wrongLetters.map(([letter, count]) => (
                  <span key={letter}>
                    <b>{letter}</b> ×{count}{" "}
                  </span>
                ))}
              </p>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The server may have been started on other data, so the key goes only when its owner says so. */
function MissingChallenge({ code }: { code: string }): VNode {
  const forget = (): void => {
    myChallenges.remove(code);
    navigate("/lists", undefined, { replace: true });
  };
  return (
    <Notice title={t`No such challenge`}>
      <p>{t`It has been deleted, or Parlour was started with other data. This browser keeps its key, in case it comes back.`}</p>
      <Link class="button primary" to="/lists">{t`My lists`}</Link>
      <Confirm
        title={t`Forget this challenge`}
        kind="quiet"
        detail={t`If it comes back, you will need its private link to see the results.`}
        no={t`No, go back`}
        yes={t`Yes, forget it`}
        onYes={forget}
      />
    </Notice>
  );
}
