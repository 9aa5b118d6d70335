import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import type { MyRun } from "../../../../../shared/games/hangman/player-data.ts";
import { DAY_MS } from "../../../../../shared/time.ts";
import { me } from "../../../session/me.ts";
import { Link } from "../../../ui/router.tsx";
import { playerCalled } from "./wording.ts";

/** After this long a run that was never finished leaves the home page. Its link still resumes it. */
const LISTED_MS = 30 * DAY_MS;

/** For "Your rooms": the challenges that the player has not finished. */
export function challengeRows(): VNode[] {
  return (me.value?.runs ?? [])
    .filter(({ done, total, startedAt }) => done < total && Date.now() - startedAt < LISTED_MS)
    .sort((one, other) => other.startedAt - one.startedAt)
    .map((run) => <Unfinished key={`${run.code} ${run.as}`} run={run} />);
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
