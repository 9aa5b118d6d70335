import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { nanoid } from "nanoid";
import { z } from "zod";
import type { ReactionEvent } from "../../../shared/protocol/events.ts";
import { REACTIONS } from "../../../shared/protocol/views.ts";
import { seatSchema } from "../../../shared/schemas.ts";
import type { Ballots } from "../ballots.ts";
import { fromJson } from "../json.ts";
import type { PeerListener, Peers, PubSub, Roll } from "../peers.ts";
import { KEYS } from "./keys.ts";
import { redisBallots, redisRoll } from "./roll.ts";

const PLAYERS_CHANNEL = "parlour:players";

const HEARTBEAT_MS = 1_000;
const DEAD_AFTER_SECONDS = 6;

/** A place in line lapses, so a node that dies in its turn holds up the others only so long. */
const TURN = { lifeMs: 2_000, retryMs: 5 };

const heartbeatSchema = z.tuple([z.int(), z.int()]);

/** A commit's message is its version. Any other names its sender, and is about attendance unless it has a reaction. */
const messageSchema = z.union([
  z.int(),
  z.object({
    from: z.string(),
    event: z
      .object({ room: z.string(), seat: seatSchema.nullable(), reaction: z.enum(REACTIONS) })
      .optional(),
  }),
]);

export class RedisPeers implements Peers, PubSub {
  readonly exist = true;
  readonly pubSub: PubSub = this;
  readonly roll: Roll;
  readonly ballots: Ballots;
  readonly #id = nanoid(12);
  readonly #redis: Redis;
  readonly #subscriber: Redis;
  #listener: PeerListener | undefined;
  #playerListener: ((player?: string) => void) | undefined;
  #heartbeat: NodeJS.Timeout | undefined;
  #departures = 0;
  #wasFailing = false;

  constructor(redis: Redis, subscriber: Redis) {
    this.roll = redisRoll(redis, this.#id);
    this.ballots = redisBallots(redis);
    this.#redis = redis;
    this.#subscriber = subscriber;
    subscriber.on("message", (channel: string, text: string) =>
      channel === PLAYERS_CHANNEL
        ? this.#playerListener?.(text)
        : this.#hear(channel.slice(KEYS.room.length), text),
    );
  }

  /** Makes this node known to the others, and keeps it so. */
  async start(): Promise<void> {
    await this.#beat();
    // A script is sent whole at first and by its hash after that, so a Redis that forbids either shows now.
    await this.#beat();
    await this.#subscriber.subscribe(PLAYERS_CHANNEL).catch(() => {
      this.#wasFailing = true;
    });
    this.#heartbeat = setInterval(() => void this.#checkIn(), HEARTBEAT_MS);
    // At once, so that no deadline is judged between the end of an outage and the next heartbeat.
    for (const connection of [this.#redis, this.#subscriber]) connection.on("ready", () => this.#resync());
  }

  listen(listener: PeerListener): void {
    this.#listener = listener;
  }

  async subscribe(code: string): Promise<void> {
    try {
      await this.#subscriber.subscribe(KEYS.room + code);
    } catch (error) {
      if (!(error instanceof Error && error.message.startsWith("OOM"))) throw error;
      // A full Redis 8 refuses this, yet rooms must open to be swept. The resync that follows has them subscribe again.
      this.#wasFailing = true;
    }
  }

  unsubscribe(code: string): void {
    // It fails only with the connection, which takes every subscription with it.
    this.#subscriber.unsubscribe(KEYS.room + code).catch(() => {});
  }

  async publish(event: ReactionEvent): Promise<void> {
    await this.#redis.publish(KEYS.room + event.room, JSON.stringify({ from: this.#id, event }));
  }

  listenForPlayers(listener: (player?: string) => void): void {
    this.#playerListener = listener;
  }

  async publishPlayer(player: string): Promise<void> {
    await this.#redis.publish(PLAYERS_CHANNEL, player);
  }

  async inTurn<T>(name: string, job: () => Promise<T>): Promise<T> {
    try {
      while ((await this.#redis.awaitTurn(name, this.#id, TURN.lifeMs)) !== 0) {
        await sleep(TURN.retryMs);
      }
      return await job();
    } finally {
      // If this fails, the turn lapses by itself.
      this.#redis.zrem(KEYS.turn + name, this.#id).catch(() => {});
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#heartbeat);
    this.#listener = undefined;
    this.#playerListener = undefined;
    this.#subscriber.disconnect();
    // If this fails, the others notice the silence instead.
    await this.#redis.depart(this.#id).catch(() => {});
  }

  /** Asks for a resync all through a fault here, once more after it, and whenever a node has gone. */
  async #checkIn(): Promise<void> {
    const hasNews = await this.#beat().catch(() => undefined);
    const isFailing = hasNews === undefined;
    if (hasNews || isFailing || this.#wasFailing) this.#resync();
    this.#wasFailing = isFailing;
  }

  /** Tests both connections. Tells whether a node has gone since the last beat, or this one was taken for gone. */
  async #beat(): Promise<boolean> {
    const [answer] = await Promise.all([
      this.#redis.heartbeat(this.#id, DEAD_AFTER_SECONDS),
      this.#subscriber.ping(),
    ]);
    const [wasUnknown, departures] = heartbeatSchema.parse(answer);
    const hasNews = wasUnknown === 1 || departures !== this.#departures;
    this.#departures = departures;
    return hasNews;
  }

  /** Players are checked once their channel is heard again, so that no change falls between the two. */
  #resync(): void {
    this.#listener?.resync();
    this.#subscriber.subscribe(PLAYERS_CHANNEL).then(
      () => this.#playerListener?.(),
      () => {
        this.#wasFailing = true;
      },
    );
  }

  #hear(code: string, text: string): void {
    const message = fromJson(messageSchema, text);
    if (typeof message === "number") this.#listener?.committed(code, message);
    else if (!message || message.from === this.#id) return;
    else if (message.event) this.#listener?.reacted(message.event);
    else this.#listener?.attendanceChanged(code);
  }
}
