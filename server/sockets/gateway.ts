import type { z } from "zod";
import type { Reply } from "../../shared/protocol/events.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { codeIn, parse, REQUESTS, type RequestName, type Requests } from "../../shared/protocol/requests.ts";
import type { CodeGuard } from "../codes.ts";
import type { Quotas } from "../limits.ts";
import type { Log } from "../log.ts";
import type { Metrics } from "../metrics.ts";
import { Counts } from "../quota.ts";
import type { Client } from "../rooms/client.ts";
import { UnreadableRoom } from "../rooms/document.ts";
import type { Handlers, Rooms } from "../rooms/rooms.ts";
import type { Io, SocketData } from "./io.ts";

const SCHEMAS: { [Name in RequestName]: z.ZodType<Requests[Name]> } = REQUESTS;
/** The requests that make a socket follow a room. */
const ENTERING: RequestName[] = ["room:create", "room:pair", "room:join", "room:queue", "room:watch"];

type Answer = (reply: Reply<object>) => void;

interface Parts {
  rooms: Rooms;
  handlers: Handlers;
  quotas: Quotas;
  codes: CodeGuard;
  metrics: Metrics | undefined;
  log: Log;
}

/** The one place where anything that a socket sends is limited, checked, handed on and answered. */
export class Gateway {
  readonly #parts: Parts;
  readonly #entering = new Counts<Client>();
  #inFlight = 0;
  #isDraining = false;
  #drained: (() => void) | undefined;

  constructor(io: Io, parts: Parts) {
    this.#parts = parts;
    io.on("connection", (socket) => {
      socket.onAny((name: unknown, ...args: unknown[]) => void this.#receive(socket.data, name, args));
      socket.on("disconnect", () => parts.rooms.disconnected(socket.data.client));
    });
  }

  /** Takes no more requests, and resolves once those in flight are answered. */
  drain(): Promise<void> {
    this.#isDraining = true;
    return new Promise((resolve) => {
      this.#drained = resolve;
      if (this.#inFlight === 0) resolve();
    });
  }

  async #receive(from: SocketData, name: unknown, args: unknown[]): Promise<void> {
    const { metrics, log } = this.#parts;
    const arrivedAt = performance.now();
    const ack = args.at(-1);
    let isAnswered = false;
    const answer: Answer = (reply) => {
      if (isAnswered) return;
      isAnswered = true;
      if (typeof ack === "function") ack(reply);
      if (isRequestName(name)) metrics?.answered(name, performance.now() - arrivedAt);
      if (reply.ok) return;
      metrics?.refused(reply.error.code);
    };

    if (this.#isDraining) return answer(refuse("server_fault"));
    this.#inFlight++;
    try {
      if (!from.client.requests.take()) answer(refuse("too_fast"));
      else if (!isRequestName(name)) answer(refuse("no_such_request"));
      else await this.#handle(from, name, args[0], answer);
    } catch (err) {
      log.error({ err, request: name }, "A request failed");
      answer(err instanceof UnreadableRoom ? refuse("room_damaged") : refuse("server_fault"));
    } finally {
      if (--this.#inFlight === 0) this.#drained?.();
    }
  }

  async #handle<Name extends RequestName>(
    { client, visitor }: SocketData,
    name: Name,
    payload: unknown,
    reply: Answer,
  ): Promise<void> {
    const { handlers, codes } = this.#parts;
    const request = parse(SCHEMAS[name], payload, "request");
    if (request instanceof Refusal) return reply(request);
    const code = codeIn(request);
    if (code !== undefined && client.rooms.has(code)) return handlers[name]({ client, reply }, request);
    const attempt = code === undefined ? undefined : await codes.attempt(visitor, code);
    if (attempt instanceof Refusal) return reply(attempt);
    const replyAndCount: Answer = (answer) => {
      if (!answer.ok && answer.error.code === "not_found") attempt?.missed();
      reply(answer);
    };
    const handle = (): Promise<void> => handlers[name]({ client, reply: replyAndCount }, request);
    return ENTERING.includes(name) ? this.#enter(client, handle, reply) : handle();
  }

  /** Rooms that a socket is still entering count too, or requests sent together would all pass. */
  async #enter(client: Client, handle: () => Promise<void>, reply: Answer): Promise<void> {
    const { rooms, quotas } = this.#parts;
    const isAtLimit = client.rooms.size + this.#entering.count(client) >= quotas.roomsPerSocket;
    if (isAtLimit && !rooms.unfollowLeftRoom(client)) return reply(refuse("following_too_many"));
    this.#entering.add(client, 1);
    await handle().finally(() => this.#entering.add(client, -1));
  }
}

function isRequestName(name: unknown): name is RequestName {
  return typeof name === "string" && Object.hasOwn(REQUESTS, name);
}
