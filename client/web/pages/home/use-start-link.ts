import { useEffect } from "preact/hooks";
import { isGame } from "../../games/registry.ts";
import { playCpu } from "../../room/start/start.ts";
import type { Session } from "../../session/session.ts";

/** Starts the game that a `startLink` names. */
export function useStartLink(session: Session): void {
  useEffect(() => {
    const game = new URLSearchParams(location.search).get("play") ?? "";
    if (!isGame(game)) return;
    // Or going back would start another.
    history.replaceState(null, "", "/");
    void playCpu(session, game, "normal");
  }, [session]);
}
