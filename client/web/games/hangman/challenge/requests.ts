import { useEffect, useRef, useState } from "preact/hooks";
import type { Reply } from "../../../../../shared/protocol/events.ts";
import type { Refusal } from "../../../../../shared/protocol/refusal.ts";
import { challengesAt } from "../../../../challenges.ts";
import { isTemporary } from "../../../../retry.ts";
import { refusalText } from "../../../session/refusals.ts";

const RETRY_MS = 3_000;

export const challenges = challengesAt(location.origin);

export interface Fetched<Answer> {
  /** The latest that came. */
  answer?: Answer | undefined;
  /** Why the latest try failed, if it did. */
  error?: Refusal["error"] | undefined;
  refresh(): void;
}

/** Asks until there is an answer and, given a pause, again and again while the page is in sight. */
export function useFetched<Answer extends object>(
  ask: () => Promise<Reply<Answer>>,
  pauseMs?: (answer: Answer) => number,
): Fetched<Answer> {
  const [state, setState] = useState<Omit<Fetched<Answer>, "refresh">>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const whenInSight = (): void =>
      document.hidden
        ? document.addEventListener("visibilitychange", look, { once: true, signal: stop.signal })
        : void look();
    const look = async (): Promise<void> => {
      const reply = await ask();
      if (stop.signal.aborted) return;
      setState(({ answer }) => (reply.ok ? { answer: reply } : { answer, error: reply.error }));
      const waitMs = reply.ok ? pauseMs?.(reply) : isTemporary(reply.error) && RETRY_MS;
      if (waitMs) timer = setTimeout(whenInSight, waitMs);
    };
    void look();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [round]);
  return { ...state, refresh: () => setRound((count) => count + 1) };
}

export interface Errand {
  isBusy: boolean;
  problem: string;
  /** A second tap, while the first is under way, does nothing. */
  run<Answer extends object>(
    ask: () => Promise<Reply<Answer>>,
    then: (answer: Answer) => void,
  ): Promise<void>;
}

/** A request that a button makes. */
export function useErrand(): Errand {
  const [state, setState] = useState({ isBusy: false, problem: "" });
  const isUnderWay = useRef(false);
  return {
    ...state,
    async run(ask, then) {
      if (isUnderWay.current) return;
      isUnderWay.current = true;
      setState({ isBusy: true, problem: "" });
      const reply = await ask();
      isUnderWay.current = false;
      setState({ isBusy: false, problem: reply.ok ? "" : refusalText(reply.error) });
      if (reply.ok) then(reply);
    },
  };
}
