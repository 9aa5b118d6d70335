import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { MyChallenge, MyRun } from "../../../../../shared/games/hangman/things.ts";
import { me } from "../../../session/me.ts";
import { useFetched } from "../../../session/use-fetched.ts";
import { Link } from "../../../ui/router.tsx";
import { Deletion } from "./deletion.tsx";
import { challenges, deleteChallenge } from "./my-challenges.ts";
import { newsOfWord, playerCalled } from "./wording.ts";

const PAUSE_MS = 5_000;

/** After this long a run that was never finished leaves the home page. Its link still resumes it. */
const LISTED_MS = 30 * 24 * 60 * 60 * 1_000;

/** For "Your rooms": the words that the player has sent, and the challenges that they have not finished. */
export function challengeRows(): VNode[] {
  const { challenges: owned = [], runs = [] } = me.value ?? {};
  const sent = owned.flatMap((challenge) =>
    challenge.sentWord
      ? { at: challenge.keptAt, row: <SentWord key={challenge.code} challenge={challenge} /> }
      : [],
  );
  const begun = runs
    .filter(({ done, total, startedAt }) => done < total && Date.now() - startedAt < LISTED_MS)
    .map((run) => ({ at: run.startedAt, row: <Unfinished key={`${run.code} ${run.as}`} run={run} /> }));
  return [...sent, ...begun].sort((one, other) => other.at - one.at).map(({ row }) => row);
}

function SentWord({ challenge }: { challenge: MyChallenge }): VNode {
  const { code, sentWord: word = "" } = challenge;
  const { answer, error } = useFetched(
    () => challenges.results(challenge),
    () => PAUSE_MS,
  );
  const news =
    error?.code === "not_found" ? t`No such challenge` : answer ? newsOfWord(answer.players) : code;
  return (
    <li class="your-room">
      <Link class="entry lines" to={`/c/${code}/results`}>
        <span>
          <b>{t`Your word “${word}”`}</b> <small>{news}</small>
        </span>
      </Link>
      <Deletion
        icon="close"
        label={t`Delete “${word}”`}
        detail={t`Its link will stop working, and everyone's results will be gone for good.`}
        remove={() => deleteChallenge(challenge)}
      />
    </li>
  );
}

function Unfinished({ run }: { run: MyRun }): VNode {
  const { code, as, title, done, total } = run;
  const name = playerCalled(run);
  return (
    <li class="your-room">
      <Link class="entry lines" to={`/c/${code}`} tab={{ as, isInside: true }}>
        <span>
          <b>{title}</b> <small>{t`${name} has played ${done} of ${total}`}</small>
        </span>
      </Link>
    </li>
  );
}
