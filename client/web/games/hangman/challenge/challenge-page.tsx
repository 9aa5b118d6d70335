import { nanoid } from "nanoid";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { TOKEN_PATTERN } from "../../../../../shared/protocol/identifiers.ts";
import type { Refusal } from "../../../../../shared/protocol/refusal.ts";
import { isTemporary } from "../../../../retry.ts";
import { gameUi } from "../../../session/game-ui.ts";
import { useFetched } from "../../../session/use-fetched.ts";
import { pinnedToken, pinToken } from "../../../ui/router.tsx";
import { Cover } from "./cover.tsx";
import { challenges } from "./my-challenges.ts";
import { myRuns, noteRun, runsOf } from "./my-runs.ts";
import { Playing } from "./playing.tsx";
import { NoSuchChallenge, Unopened } from "./unopened.tsx";

interface Player {
  token: string;
  /** This tab was in the middle of the challenge when it was reloaded. */
  wasPlaying?: boolean;
}

function identify(code: string): Player {
  const carried = location.hash.slice(1);
  if (TOKEN_PATTERN.test(carried)) return { token: carried };
  const pinned = pinnedToken();
  return pinned ? { token: pinned, wasPlaying: true } : { token: runsOf(code)[0]?.token ?? nanoid() };
}

/** The players' page: a challenge's cover, its words, and at the end their score. */
export function ChallengePage({ code }: { code: string }): VNode {
  const [player, setPlayer] = useState(() => identify(code));
  useEffect(() => gameUi("hangman").preload?.(), []);
  if (!code) return <NoSuchChallenge />;
  return <Visit key={player.token} code={code} {...player} become={(token) => setPlayer({ token })} />;
}

type VisitProps = Player & { code: string; become(token: string): void };

function Visit({ code, token, wasPlaying, become }: VisitProps): VNode {
  const { answer: cover, error, refresh } = useFetched(() => challenges.get(code, token));
  const [stage, setStage] = useState<"arriving" | "cover" | "playing">(wasPlaying ? "arriving" : "cover");
  const [refusal, setRefusal] = useState<Refusal["error"]>();
  const [wasDeleted, setDeleted] = useState(false);
  const isGone = error !== undefined && !isTemporary(error);

  useEffect(() => {
    const run = isGone ? undefined : cover?.run;
    const known = runsOf(code).find((each) => each.token === token);
    if (cover && run) {
      noteRun({
        token,
        code,
        name: run.name,
        title: cover.title,
        done: run.words.length,
        total: cover.total,
      });
      // A private link's token is taken out of the address bar, from where it might be shared by mistake.
      if (location.hash) pinToken(undefined, `/c/${code}`);
    } else if ((cover || isGone) && known) {
      myRuns.save({ ...known, isMissing: true });
      setDeleted(true);
    }
  }, [cover, isGone]);

  if (!cover || isGone) return <Unopened error={error} />;
  const stop = (why?: Refusal["error"]): void => {
    pinToken(undefined, `/c/${code}`);
    setRefusal(why);
    setStage("cover");
    refresh();
  };
  const start = (): void => {
    pinToken(token, `/c/${code}`);
    setStage("playing");
  };
  if (stage === "playing" || (stage === "arriving" && cover.run))
    return <Playing code={code} token={token} onStop={stop} />;
  return <Cover {...{ code, token, cover, refusal, wasDeleted, start, become }} />;
}
