import type { Reply } from "../shared/protocol/events.ts";
import type { CommandName } from "../shared/protocol/requests.ts";
import { Refusal } from "../shared/refusal.ts";
import { retryDelayMs } from "./retry.ts";
import type { Wire } from "./wire.ts";

/** A request that is answered with a room, and that is safe to send twice. */
export interface Pending {
  name: CommandName | "room:watch";
  payload: Record<string, unknown>;
}

interface Listener {
  /** The request got its final answer, and has left the outbox. */
  answered(request: Pending, reply: Reply): void;
  /** The request will be sent again, for this reason. */
  delayed(message: string): void;
}

const CLOSED = new Refusal("unavailable", "The connection was closed before the server answered.");

/** Sends requests one at a time, each again and again until it is answered. */
export class Outbox {
  readonly #wire: Wire;
  readonly #listener: Listener;
  #queue: { request: Pending; resolve?: (reply: Reply) => void; isResume?: boolean }[];
  #inFlight = false;
  #closed = false;
  #retries = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(wire: Wire, restored: Pending[], listener: Listener) {
    this.#wire = wire;
    this.#listener = listener;
    this.#queue = restored.map((request) => ({ request }));
  }

  get pending(): Pending[] {
    return this.#queue.map(({ request }) => request);
  }

  add(request: Pending): Promise<Reply> {
    if (this.#closed) return Promise.resolve(CLOSED);
    return new Promise((resolve) => this.#queue.push({ request, resolve }));
  }

  /** Puts a watch before all else, so that it cannot undo a join or a create that was waiting. */
  resumeWith(payload: Pending["payload"]): void {
    const isEarlierResume = this.#queue[0]?.isResume;
    this.#queue.splice(0, isEarlierResume ? 1 : 0, {
      request: { name: "room:watch", payload },
      isResume: true,
    });
  }

  /** Sends the oldest request, unless it is already on its way. */
  flush(): void {
    const next = this.#queue[0];
    if (!next || this.#inFlight || !this.#wire.socket.connected) return;
    clearTimeout(this.#retry);
    this.#inFlight = true;
    this.#wire.request(next.request.name, next.request.payload, (reply) => {
      this.#inFlight = false;
      if (this.#closed) return;
      if (!reply.ok && ["unavailable", "rate_limited"].includes(reply.error.code)) {
        this.#retry = setTimeout(() => this.flush(), retryDelayMs(this.#retries++));
        this.#listener.delayed(reply.error.message);
        return;
      }
      this.#retries = 0;
      this.#queue = this.#queue.filter((queued) => queued !== next);
      next.resolve?.(reply);
      this.#listener.answered(next.request, reply);
      this.flush();
    });
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    for (const { resolve } of this.#queue.splice(0)) resolve?.(CLOSED);
  }
}
