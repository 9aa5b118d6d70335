// How the page waits for the server, and shows a refusal.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Reply } from "../../../shared/protocol/events.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import { isTemporary, REFETCH_MS } from "../../retry.ts";
import { Confirm, type ConfirmProps } from "../ui/dialog.tsx";
import { Problem } from "../ui/fields.tsx";
import { Loading } from "../ui/lazy.tsx";
import { explain, refusalText } from "./refusals.ts";

/** Tracks requests in flight and the last refusal. `Session` extends it, and a form may have its own. */
export class Requester {
  /** Why the last request was refused: in the page's words, and by name. */
  readonly problem = signal<string | null>(null);
  readonly reason = signal<Refusal["error"]["reason"] | null>(null);
  readonly #waiting = signal(0);
  #outageText: string | undefined;

  get isBusy(): boolean {
    return this.#waiting.value > 0;
  }

  /** Resolves with the answer, or else reports the refusal. */
  async attempt<Answer extends object>(request: Promise<Reply<Answer>>): Promise<Answer | undefined> {
    this.dismiss();
    this.#waiting.value++;
    const reply = await request;
    this.#waiting.value--;
    if (reply.ok) return reply;
    await this.report(reply.error);
    return undefined;
  }

  /** A move whose turn has passed is not reported. */
  async report(error: Refusal["error"]): Promise<void> {
    const text = await explain(error);
    if (error.code === "unavailable") this.#outageText = text;
    if (error.code === "stale_turn") return;
    this.problem.value = text;
    this.reason.value = error.reason;
  }

  dismiss(): void {
    this.problem.value = null;
    this.reason.value = null;
  }

  /** Clears the problem if it was only that the server was out of reach. */
  protected clearOutage(): void {
    if (this.problem.value === this.#outageText) this.dismiss();
  }
}

export function useRequester(): Requester {
  return useMemo(() => new Requester(), []);
}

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
  const [refreshes, setRefreshes] = useState(0);
  useEffect(() => {
    let isStopped = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const whenVisible = (): void =>
      document.hidden ? document.addEventListener("visibilitychange", load, { once: true }) : void load();
    const load = async (): Promise<void> => {
      const reply = await ask();
      if (isStopped) return;
      setState(({ answer }) => (reply.ok ? { answer: reply } : { answer, error: reply.error }));
      const waitMs = reply.ok ? pauseMs?.(reply) : isTemporary(reply.error) && REFETCH_MS;
      if (waitMs) timer = setTimeout(whenVisible, waitMs);
    };
    void load();
    return () => {
      isStopped = true;
      document.removeEventListener("visibilitychange", load);
      clearTimeout(timer);
    };
  }, [refreshes]);
  return { ...state, refresh: () => setRefreshes((count) => count + 1) };
}

/** Stands in for an answer that has not come: why it failed, or else that it is on its way. */
export function Unanswered({ error }: Pick<Fetched<object>, "error">): VNode {
  return error ? <Problem text={refusalText(error)} /> : <Loading />;
}

interface ConfirmRequestProps extends Omit<ConfirmProps, "onYes" | "isBusy"> {
  request(): Promise<Reply<object>>;
  onDone(): unknown;
}

/** A `Confirm` that stays open until its request has been granted, and shows a refusal. */
export function ConfirmRequest({ request, onDone, children, ...confirm }: ConfirmRequestProps): VNode {
  const requester = useRequester();
  const send = async (): Promise<unknown> => (await requester.attempt(request())) && onDone();
  return (
    <Confirm {...confirm} isBusy={requester.isBusy} onYes={send} onClose={() => requester.dismiss()}>
      {children}
      <Problem text={requester.problem.value} />
    </Confirm>
  );
}
