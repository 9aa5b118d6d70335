import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../../../../shared/protocol/refusal.ts";
import { challengesAt } from "../../../../challenges.ts";
import { isToken } from "../../../../shapes.ts";
import { gameUi } from "../../../session/game-ui.ts";
import { credentialsOf } from "../../../session/player.tsx";
import { useFetched } from "../../../session/requests.tsx";
import { pin, pinned, type Tab } from "../../../ui/router.tsx";
import { isFinal, NoSuchChallenge, NotOpen } from "./not-open.tsx";
import { Playing } from "./playing.tsx";
import { RunSummary } from "./run-summary.tsx";
import { type NameOrPickUp, WhoIsPlaying } from "./who-is-playing.tsx";

/** How far this tab is on its way through a challenge. */
interface Visit {
  /**
   * - asking: who is playing, unless a link's token has said.
   * - named: a name was tapped, which any pupil at this device can do.
   * - joining: with a new name or a pick-up code.
   * - resuming: a run that this device has.
   * - stopped: the player has come out of their run.
   */
  phase: "asking" | "named" | "joining" | "resuming" | "stopped";
  /** Whose run it is. */
  tab?: Tab;
  typed?: NameOrPickUp | undefined;
  /** Why the run would not open. */
  refusal?: Refusal["error"];
}

/** A reload keeps a tab in its run. A link's token is taken out of the address bar, from where it might be shared by mistake. */
function firstVisit(code: string): Visit {
  const token = location.hash.slice(1);
  if (isToken(token)) pin({ token }, `/c/${code}`);
  const tab = pinned();
  if (tab.isInside) return { phase: "resuming", tab };
  return tab.token ? { phase: "asking", tab } : { phase: "asking" };
}

/** The players' page: who is playing, their words, and at the end their score. */
export function ChallengePage({ code }: { code: string }): VNode {
  const [{ visit, key }, setState] = useState(() => ({ visit: firstVisit(code), key: 0 }));
  useEffect(() => gameUi("hangman").preload?.(), []);
  if (!code) return <NoSuchChallenge />;
  const goTo = (next: Visit): void => {
    const isInside = next.phase === "joining" || next.phase === "resuming";
    // Outside a run the tab forgets whose it was, so that a reload shows the next pupil nothing.
    pin(isInside ? { ...next.tab, isInside } : { token: next.tab?.token }, `/c/${code}`);
    setState({ visit: next, key: key + 1 });
  };
  return <Screen key={key} code={code} visit={visit} goTo={goTo} />;
}

/** Each phase gets a new one, and so fetches the run afresh. */
function Screen({ code, visit, goTo }: { code: string; visit: Visit; goTo(visit: Visit): void }): VNode {
  const { phase, tab, typed, refusal } = visit;
  const { answer: cover, error } = useFetched(() =>
    challengesAt(location.origin, credentialsOf(tab)).get(code),
  );
  const run = cover?.run;
  const hasWordsLeft = cover && run && run.words.length < cover.total;
  if (tab && (phase === "joining" || (phase === "resuming" && hasWordsLeft))) {
    const stop = (): void => goTo({ phase: "stopped", tab });
    const onRefused = (refusal: Refusal["error"]): void =>
      goTo({ phase: typed ? "asking" : "named", tab, typed, refusal });
    return <Playing {...{ code, tab, typed, stop, onRefused }} />;
  }
  if (!cover || isFinal(error)) return <NotOpen error={error} />;
  // A finished run holds every answer, so neither a reload nor a tap on its name shows it.
  if (tab && run && (hasWordsLeft || phase === "asking" || phase === "stopped")) {
    const carryOn = (): void => goTo({ phase: "resuming", tab });
    const changePlayer = (): void => goTo({ phase: "asking" });
    const hidesSecrets = phase === "named";
    return <RunSummary {...{ code, tab, cover, run, refusal, hidesSecrets, carryOn, changePlayer }} />;
  }
  return (
    <WhoIsPlaying
      {...{ code, cover, typed, refusal }}
      wasDeleted={!run && (phase === "resuming" || phase === "stopped")}
      onChoose={(tab, typed) => goTo({ phase: typed ? "joining" : "named", tab, typed })}
    />
  );
}
