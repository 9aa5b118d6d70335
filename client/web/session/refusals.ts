import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Reply } from "../../../shared/protocol/events.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";

const loaded = signal<typeof import("./refusal-texts.ts") | undefined>(undefined);

/** Fetched as the page starts but not waited for, so that the words are there once the network is not. */
const refusalsLoaded: Promise<void> = import("./refusal-texts.ts").then(
  (texts) => {
    loaded.value = texts;
  },
  () => {},
);

/** A refusal in the page's language. A newer server may give a reason that this page has no words for. */
export function refusalText({ reason, params }: Pick<Refusal["error"], "reason" | "params">): string {
  return loaded.value?.refusalTexts(params)[reason] ?? t`That didn't work just now. Try again.`;
}

/** Waits for the player's requests, and keeps the words for a refusal. A session is one, and a form may have its own. */
export class Requester {
  /** Why the last request was refused. */
  readonly problem = signal<string | null>(null);
  readonly #waiting = signal(0);
  #outageText: string | undefined;

  get isBusy(): boolean {
    return this.#waiting.value > 0;
  }

  /** Resolves with the answer, if there is one. A move whose turn has passed shows no problem. */
  async attempt<Answer extends object>(request: Promise<Reply<Answer>>): Promise<Answer | undefined> {
    this.problem.value = null;
    this.#waiting.value++;
    const reply = await request;
    this.#waiting.value--;
    if (reply.ok) return reply;
    await refusalsLoaded;
    const text = refusalText(reply.error);
    if (reply.error.code === "unavailable") this.#outageText = text;
    if (reply.error.code !== "stale_turn") this.problem.value = text;
    return undefined;
  }

  /** Clears the problem if it was only that the server was out of reach. */
  protected clearOutage(): void {
    if (this.problem.value === this.#outageText) this.problem.value = null;
  }
}

export function useRequester(): Requester {
  return useMemo(() => new Requester(), []);
}
