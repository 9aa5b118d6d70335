import type { Reply } from "../shared/protocol/events.ts";
import { type Refusal, refuseConnection } from "../shared/protocol/refusal.ts";
import { isTemporary, retryDelayMs } from "./retry.ts";
import type { Payloads, Pending, Wire } from "./wire.ts";

interface Listener {
  /** The request got its final answer, and has left the outbox. */
  answered(request: Pending, reply: Reply): void;
  /** A request will be sent again. */
  delayed(): void;
}

interface Queued {
  request: Pending;
  resolve?: (reply: Reply) => void;
  isResume?: boolean;
  retries: number;
  retry?: ReturnType<typeof setTimeout>;
  /** Its latest answer, if that said to send it again. */
  refusal?: Reply & { ok: false };
  /** Until its retry, later requests may pass it. */
  canBePassed?: boolean;
}

/** These can be rate-limited for minutes, so they must not hold up moves in the present room. */
const OPENING: Pending["name"][] = ["room:create", "room:pair"];
const ENTERING: Pending["name"][] = [...OPENING, "room:join", "room:queue", "room:watch"];

/** Whether the request, once granted, makes its room the one that is followed. */
export function entersRoom({ name }: Pending): boolean {
  return ENTERING.includes(name);
}

/** Sends requests one at a time, each again and again until it is answered. */
export class Outbox {
  readonly #wire: Wire;
  readonly #listener: Listener;
  #queue: Queued[];
  #inFlight = false;
  #closed = false;

  constructor(wire: Wire, restored: Pending[], listener: Listener) {
    this.#wire = wire;
    this.#listener = listener;
    this.#queue = restored.map((request) => ({ request, retries: 0 }));
  }

  get pending(): Pending[] {
    return this.#queue.map(({ request }) => request);
  }

  /** Why a request is being sent again, if one is. */
  get delayedBy(): Refusal["error"] | null {
    return this.#queue.find(({ refusal }) => refusal)?.refusal?.error ?? null;
  }

  add(request: Pending): Promise<Reply> {
    if (this.#closed) return Promise.resolve(refuseConnection("closed"));
    return new Promise((resolve) => this.#queue.push({ request, resolve, retries: 0 }));
  }

  /** Puts a watch before all else, so that it cannot undo a join or a create that was waiting. */
  resumeWith(payload: Payloads["room:watch"]): void {
    if (this.#queue[0]?.isResume) this.#remove(this.#queue[0]);
    this.#queue.unshift({ request: { name: "room:watch", payload }, isResume: true, retries: 0 });
  }

  /** Sends the oldest request, unless one is already on its way. */
  flush(): void {
    const next = this.#queue.find(({ canBePassed }) => !canBePassed);
    if (!next || this.#inFlight || !this.#wire.socket.connected) return;
    clearTimeout(next.retry);
    this.#inFlight = true;
    this.#wire.request(next.request.name, next.request.payload, (reply) => {
      this.#inFlight = false;
      if (this.#closed) return;
      if (!reply.ok && isTemporary(reply.error)) this.#delay(next, reply);
      else this.#finish(next, reply);
    });
  }

  close(): void {
    this.#closed = true;
    for (const queued of this.#queue) this.#remove(queued, refuseConnection("closed"));
  }

  #delay(queued: Queued, refusal: Reply & { ok: false }): void {
    queued.refusal = refusal;
    queued.canBePassed = refusal.error.code === "rate_limited" && OPENING.includes(queued.request.name);
    queued.retry = setTimeout(
      () => {
        queued.canBePassed = false;
        this.flush();
      },
      retryDelayMs(queued.retries++),
    );
    this.#listener.delayed();
    if (queued.canBePassed) this.flush();
  }

  #finish(queued: Queued, reply: Reply): void {
    // A room that was asked for earlier must not open now, and take the player out of this one.
    const passed = reply.ok && entersRoom(queued.request) ? this.#queue.indexOf(queued) : 0;
    for (const earlier of this.#queue.slice(0, passed)) this.#remove(earlier, earlier.refusal);
    this.#remove(queued, reply);
    this.#listener.answered(queued.request, reply);
    this.flush();
  }

  #remove(queued: Queued, reply: Reply = refuseConnection("closed")): void {
    this.#queue = this.#queue.filter((each) => each !== queued);
    clearTimeout(queued.retry);
    queued.resolve?.(reply);
  }
}
