import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../../../../shared/protocol/refusal.ts";
import { challengesAt } from "../../../../challenges.ts";
import { isTemporary } from "../../../../retry.ts";
import { isToken } from "../../../../shapes.ts";
import { gameUi } from "../../../session/game-ui.ts";
import { credentialsOf } from "../../../session/player.tsx";
import { useFetched } from "../../../session/requests.tsx";
import { pin, pinned, type Tab } from "../../../ui/router.tsx";
import { Playing } from "./playing.tsx";
import { Standing } from "./standing.tsx";
import { NoSuchChallenge, Unopened } from "./unopened.tsx";
import { type Arrival, WhoIsPlaying } from "./who-is-playing.tsx";

/** Where this tab is on its way through a challenge. Until it knows who is playing, it asks. */
interface Step {
  tab?: Tab | undefined;
  /** Given while a run is being opened or played. */
  arrival?: Arrival | undefined;
  /** What was typed, for a try that failed, and why it did. */
  typed?: Arrival | undefined;
  refusal?: Refusal["error"] | undefined;
  /** Whether the tab has been in a run, which must have been deleted if there is none now. */
  hadRun?: boolean | undefined;
  /** Whether the run was reached by a tap on its name alone, which any pupil at this device can do. */
  isByName?: boolean | undefined;
}

/** A reload keeps a tab in its run. A link's token is taken out of the address bar, from where it might be shared by mistake. */
function firstStep(code: string): Step {
  const token = location.hash.slice(1);
  if (isToken(token)) pin({ token }, `/c/${code}`);
  const tab = pinned();
  if (tab.isInside) return { tab, arrival: {}, hadRun: true };
  return tab.token ? { tab } : {};
}

/** The players' page: who is playing, their words, and at the end their score. */
export function ChallengePage({ code }: { code: string }): VNode {
  const [{ step, count }, setState] = useState(() => ({ step: firstStep(code), count: 0 }));
  useEffect(() => gameUi("hangman").preload?.(), []);
  if (!code) return <NoSuchChallenge />;
  const goTo = (next: Step): void => {
    // Outside a run the tab forgets whose it was, so that a reload shows the next pupil nothing.
    pin(next.arrival ? { ...next.tab, isInside: true } : { token: next.tab?.token }, `/c/${code}`);
    setState({ step: next, count: count + 1 });
  };
  return <Visit key={count} code={code} step={step} goTo={goTo} />;
}

function Visit({ code, step, goTo }: { code: string; step: Step; goTo(step: Step): void }): VNode {
  const { tab, arrival, typed, refusal, hadRun, isByName } = step;
  const { answer: cover, error } = useFetched(() =>
    challengesAt(location.origin, credentialsOf(tab)).get(code),
  );
  const isNew = (arrival?.name ?? arrival?.pickUp) !== undefined;
  if (tab && arrival && (isNew || (cover?.run && cover.run.words.length < cover.total))) {
    const stop = (why?: Refusal["error"]): void =>
      goTo({ tab, typed: why && arrival, refusal: why, hadRun: !why, isByName: why && !isNew });
    return <Playing {...{ code, tab, arrival }} onStop={stop} />;
  }
  if (!cover || (error && !isTemporary(error))) return <Unopened error={error} />;
  const { run } = cover;
  // A finished run is not shown by a reload, which may be the next pupil's.
  if (tab && run && !arrival && !(isByName && run.words.length === cover.total)) {
    const carryOn = (): void => goTo({ tab, arrival: {}, hadRun: true });
    const changePlayer = (): void => goTo({});
    return <Standing {...{ code, tab, cover, run, refusal, isByName, carryOn, changePlayer }} />;
  }
  return (
    <WhoIsPlaying
      {...{ code, cover, typed, refusal }}
      wasDeleted={hadRun === true && !run}
      onChoose={(chosen, given) => goTo({ tab: chosen, arrival: given, isByName: !given })}
    />
  );
}
