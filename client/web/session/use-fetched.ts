import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../../../shared/protocol/events.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import { isTemporary } from "../../retry.ts";

const RETRY_MS = 3_000;

export interface Fetched<Answer> {
  /** The latest that came. */
  answer?: Answer | undefined;
  /** Why the latest try failed, if it did. */
  error?: Refusal["error"] | undefined;
  refresh(): void;
}

/** Fetches, retrying until there is an answer. With `pauseMs`, it then polls while the page is visible. */
export function useFetched<Answer extends object>(
  ask: () => Promise<Reply<Answer>>,
  pauseMs?: (answer: Answer) => number,
): Fetched<Answer> {
  const [state, setState] = useState<Omit<Fetched<Answer>, "refresh">>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let isStopped = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const whenVisible = (): void =>
      document.hidden ? document.addEventListener("visibilitychange", load, { once: true }) : void load();
    const load = async (): Promise<void> => {
      const reply = await ask();
      if (isStopped) return;
      setState(({ answer }) => (reply.ok ? { answer: reply } : { answer, error: reply.error }));
      const waitMs = reply.ok ? pauseMs?.(reply) : isTemporary(reply.error) && RETRY_MS;
      if (waitMs) timer = setTimeout(whenVisible, waitMs);
    };
    void load();
    return () => {
      isStopped = true;
      document.removeEventListener("visibilitychange", load);
      clearTimeout(timer);
    };
  }, [round]);
  return { ...state, refresh: () => setRound((count) => count + 1) };
}
