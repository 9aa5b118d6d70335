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
import { useTitle } from "../../../ui/hooks.ts";
import { Link } from "../../../ui/link.tsx";
import { Masthead } from "../../../ui/masthead.tsx";
import { Problem } from "../../../ui/problem.tsx";
import { pinnedToken, pinToken } from "../../../ui/router.ts";
import { wordCount } from "../lists/wording.ts";
import { hardestFirst } from "./difficulty.ts";
import { HardestWords } from "./hardest-words.tsx";
import { MarkBook } from "./mark-book.tsx";
import { keepChallenge, myChallenge, myChallenges } from "./my-challenges.ts";
import { OwnerActions } from "./owner-actions.tsx";
import { challenges, useFetched } from "./requests.ts";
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
    if (error?.code === "not_found") myChallenges.remove(code);
    else if (results) keepChallenge(owned, { title: results.title, total: results.words.length, sentWord });
  }, [results?.title, results?.words.length, sentWord, error?.code]);
  if (!results || (error && !isTemporary(error))) return <Unopened error={error} />;
  return <Results {...{ owned, results, refresh, sentWord }} problem={error && refusalText(error)} />;
}

interface Props {
  owned: OwnedChallenge;
  results: ChallengeResults;
  sentWord: string | undefined;
  problem: string | undefined;
  refresh(): void;
}

function Results({ problem, sentWord: word, ...props }: Props): VNode {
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
