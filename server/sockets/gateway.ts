import type { z } from "zod";
import { parse } from "../../shared/parse.ts";
import type { Reply } from "../../shared/protocol/events.ts";
import { REQUESTS, type RequestName, type Requests } from "../../shared/protocol/requests.ts";
import { Refusal } from "../../shared/refusal.ts";
import { findMember } from "../../shared/room/room.ts";
import { Counts } from "../counts.ts";
import { type Quotas, TOO_FAST } from "../limits.ts";
import type { Log } from "../log.ts";
import type { Metrics } from "../metrics.ts";
import type { Client } from "../rooms/client.ts";
import { UnreadableRoom } from "../rooms/document.ts";
import type { Handlers, Rooms } from "../rooms/rooms.ts";
import type { Io } from "./io.ts";

const SCHEMAS: { [Name in RequestName]: z.ZodType<Requests[Name]> } = REQUESTS;
const FOLLOWING: RequestName[] = ["room:create", "room:pair", "room:join", "room:queue", "room:watch"];

const UNKNOWN = new Refusal("invalid", "no_such_request", "There is no such request.");
const TOO_MANY_ROOMS = new Refusal(
  "rate_limited",
  "following_too_many",
  "This connection follows too many rooms. Unwatch one first.",
);
export const WRONG_CODES = new Refusal(
  "rate_limited",
  "too_many_wrong_codes",
  "Too many wrong codes came from your network. Wait a minute.",
);
const UNAVAILABLE = new Refusal(
  "unavailable",
  "server_fault",
  "The server could not confirm that just now. Try again.",
);
const UNREADABLE = new Refusal(
  "not_found",
  "room_damaged",
  "That room is damaged and cannot be opened. Start a new one.",
);

type Answer = (reply: Reply<object>) => void;

/** The one place where anything that a socket sends is limited, checked, handed on and answered. */
export class Gateway {
  readonly #rooms: Rooms;
  readonly #handlers: Handlers;
  readonly #quotas: Quotas;
  readonly #metrics: Metrics | undefined;
  readonly #log: Log;
  readonly #entering = new Counts<Client>();
  #inFlight = 0;
  #isDraining = false;
  #drained: (() => void) | undefined;

  constructor(
    io: Io,
    rooms: Rooms,
    handlers: Handlers,
    quotas: Quotas,
    metrics: Metrics | undefined,
    log: Log,
  ) {
    this.#rooms = rooms;
    this.#handlers = handlers;
    this.#quotas = quotas;
    this.#metrics = metrics;
    this.#log = log;
    io.on("connection", (socket) => {
      const { client } = socket.data;
      socket.onAny((name: unknown, ...args: unknown[]) => void this.#receive(client, name, args));
      socket.on("disconnect", () => rooms.disconnected(client));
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

  async #receive(client: Client, name: unknown, args: unknown[]): Promise<void> {
    const arrivedAt = performance.now();
    const ack = args.at(-1);
    let isAnswered = false;
    const answer: Answer = (reply) => {
      if (isAnswered) return;
      isAnswered = true;
      if (typeof ack === "function") ack(reply);
      if (isRequestName(name)) this.#metrics?.answered(name, performance.now() - arrivedAt);
      if (reply.ok) return;
      this.#metrics?.refused(reply.error.code);
      if (reply.error.code === "not_found") this.#quotas.wrongCodes.take(client);
    };

    if (this.#isDraining) return answer(UNAVAILABLE);
    this.#inFlight++;
    try {
      if (!client.requests.take()) answer(TOO_FAST);
      else if (!isRequestName(name)) answer(UNKNOWN);
      else await this.#handle(client, name, args[0], answer);
    } catch (err) {
      this.#log.error({ err, request: name }, "A request failed");
      answer(err instanceof UnreadableRoom ? UNREADABLE : UNAVAILABLE);
    } finally {
      if (--this.#inFlight === 0) this.#drained?.();
    }
  }

  async #handle<Name extends RequestName>(
    client: Client,
    name: Name,
    payload: unknown,
    reply: Answer,
  ): Promise<void> {
    const request = parse(SCHEMAS[name], payload, "request");
    if (request instanceof Refusal) return reply(request);
    const code = codeIn(request);
    const handle = (): Promise<void> => this.#handlers[name]({ client, reply }, request);
    if (code !== undefined && client.rooms.has(code)) return handle();
    if (code !== undefined && (await this.#isGuessing(client, code))) return reply(WRONG_CODES);
    return FOLLOWING.includes(name) ? this.#enter(client, handle, reply) : handle();
  }

  /** Rooms that a socket is still entering count too, or requests sent together would all pass. */
  async #enter(client: Client, handle: () => Promise<void>, reply: Answer): Promise<void> {
    const isAtLimit = client.rooms.size + this.#entering.count(client) >= this.#quotas.roomsPerSocket;
    if (isAtLimit && !this.#rooms.unfollowLeftRoom(client)) return reply(TOO_MANY_ROOMS);
    this.#entering.add(client, 1);
    await handle().finally(() => this.#entering.add(client, -1));
  }

  /** After too many wrong codes, an asker is not told which are right. Players still reach their own seats. */
  async #isGuessing(client: Client, code: string): Promise<boolean> {
    if (this.#quotas.wrongCodes.has(client)) return false;
    const room = await this.#rooms.find(code);
    return !room || !findMember(room, client.player);
  }
}

/** The code of the room or the challenge that a request names. */
function codeIn(request: object): string | undefined {
  const code = "room" in request ? request.room : "challenge" in request ? request.challenge : undefined;
  return typeof code === "string" ? code : undefined;
}

function isRequestName(name: unknown): name is RequestName {
  return typeof name === "string" && Object.hasOwn(REQUESTS, name);
}
