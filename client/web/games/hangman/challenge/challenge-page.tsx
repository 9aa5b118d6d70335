import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../../../../shared/protocol/refusal.ts";
import { challengesAt } from "../../../../challenges.ts";
import { isTemporary } from "../../../../retry.ts";
import { isToken } from "../../../../shapes.ts";
import { gameUi } from "../../../session/game-ui.ts";
import { useMe } from "../../../session/me.ts";
import { credentialsOf } from "../../../session/player.tsx";
import { useFetched } from "../../../session/use-fetched.ts";
import { pin, pinned, type Tab } from "../../../ui/router.tsx";
import { Cover, runsOf } from "./cover.tsx";
import { Playing } from "./playing.tsx";
import { NoSuchChallenge, Unopened } from "./unopened.tsx";

/** Who this tab is, if it says. A link's token is taken out of the address bar, from where it might be shared by mistake. */
function identify(code: string): Tab | undefined {
  const token = location.hash.slice(1);
  if (isToken(token)) pin({ token, isInside: false }, `/c/${code}`);
  return pinned().isInside === undefined ? undefined : pinned();
}

/** The players' page: a challenge's cover, its words, and at the end their score. */
export function ChallengePage({ code }: { code: string }): VNode {
  const [tab] = useState(() => identify(code));
  const { answer: things, error } = useMe();
  useEffect(() => gameUi("hangman").preload?.(), []);
  if (!code) return <NoSuchChallenge />;
  if (!tab && !things) return <Unopened error={error} />;
  // At a shared computer, the link opens for whoever began last.
  return <Visit code={code} tab={tab ?? { as: runsOf(code)[0]?.as }} />;
}

function Visit({ code, tab: arrivedAs }: { code: string; tab: Tab }): VNode {
  const [tab] = useState(arrivedAs);
  const {
    answer: cover,
    error,
    refresh,
  } = useFetched(() => challengesAt(location.origin, credentialsOf(tab)).get(code));
  const [stage, setStage] = useState<"arriving" | "cover" | "playing" | "stopped">(
    tab.isInside ? "arriving" : "cover",
  );
  const [refusal, setRefusal] = useState<Refusal["error"]>();

  if (!cover || (error && !isTemporary(error))) return <Unopened error={error} />;
  const stop = (why?: Refusal["error"]): void => {
    pin({ ...tab, isInside: false });
    setRefusal(why);
    setStage("stopped");
    refresh();
  };
  const start = (): void => {
    pin({ ...tab, isInside: true }, `/c/${code}`);
    setStage("playing");
  };
  if (stage === "playing" || (stage === "arriving" && cover.run))
    return <Playing code={code} tab={tab} onStop={stop} />;
  const wasDeleted = stage !== "cover" && !refusal;
  return <Cover {...{ code, tab, cover, refusal, wasDeleted, start }} />;
}
