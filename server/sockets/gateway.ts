import type { z } from "zod";
import type { Reply } from "../../shared/protocol/events.ts";
import { parse } from "../../shared/protocol/parse.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { REQUESTS, type RequestName, type Requests } from "../../shared/protocol/requests.ts";
import { findMember } from "../../shared/room/room.ts";
import { Counts } from "../counts.ts";
import type { Quotas } from "../limits.ts";
import type { Log } from "../log.ts";
import type { Metrics } from "../metrics.ts";
import type { Client } from "../rooms/client.ts";
import { UnreadableRoom } from "../rooms/document.ts";
import type { Handlers, Rooms } from "../rooms/rooms.ts";
import type { Io } from "./io.ts";

const SCHEMAS: { [Name in RequestName]: z.ZodType<Requests[Name]> } = REQUESTS;
const FOLLOWING: RequestName[] = ["room:create", "room:pair", "room:join", "room:queue", "room:watch"];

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

    if (this.#isDraining) return answer(refuse("server_fault"));
    this.#inFlight++;
    try {
      if (!client.requests.take()) answer(refuse("too_fast"));
      else if (!isRequestName(name)) answer(refuse("no_such_request"));
      else await this.#handle(client, name, args[0], answer);
    } catch (err) {
      this.#log.error({ err, request: name }, "A request failed");
      answer(err instanceof UnreadableRoom ? refuse("room_damaged") : refuse("server_fault"));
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
    if (code !== undefined && (await this.#isGuessing(client, code)))
      return reply(refuse("too_many_wrong_codes"));
    return FOLLOWING.includes(name) ? this.#enter(client, handle, reply) : handle();
  }

  /** Rooms that a socket is still entering count too, or requests sent together would all pass. */
  async #enter(client: Client, handle: () => Promise<void>, reply: Answer): Promise<void> {
    const isAtLimit = client.rooms.size + this.#entering.count(client) >= this.#quotas.roomsPerSocket;
    if (isAtLimit && !this.#rooms.unfollowLeftRoom(client)) return reply(refuse("following_too_many"));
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
