import type { Redis } from "ioredis";
import { z } from "zod";
import type { Log } from "../../log.ts";
import type { Records } from "../records.ts";
import { type Commit, LOG_LENGTH, type LogName, type Store } from "../store.ts";
import { KEYS } from "./keys.ts";
import { redisRecords } from "./records.ts";

/** How long a room that one node took to wake is held back from the others. */
const HOLD_MS = 2_000;

const texts = z.array(z.string());
const dueSchema = z.tuple([texts, z.string().transform(Number).nullable()]);

export class RedisStore implements Store {
  readonly records: Records;
  readonly #redis: Redis;

  constructor(redis: Redis, log: Log) {
    this.#redis = redis;
    this.records = redisRecords(redis, log);
  }

  load(code: string): Promise<string | null> {
    return this.#redis.hget(KEYS.room + code, "document");
  }

  async commit({ code, version, document, ...rest }: Commit): Promise<boolean> {
    return (await this.#redis.commitRoom(code, version, document ?? "", JSON.stringify(rest))) === 1;
  }

  findAlias(alias: string): Promise<string | null> {
    return this.#redis.get(KEYS.alias + alias);
  }

  readLog(code: string, log: LogName, count = LOG_LENGTH): Promise<string[]> {
    return this.#redis.lrange(`${KEYS.log}${code}:${log}`, -count, -1);
  }

  countRooms(): Promise<number> {
    return this.#redis.zcard(KEYS.wake);
  }

  async takeDue(now: number, limit: number): Promise<{ codes: string[]; nextAt: number | null }> {
    const [codes, nextAt] = dueSchema.parse(await this.#redis.takeDue(now, limit, now + HOLD_MS));
    return { codes, nextAt };
  }

  async postpone(code: string, until: number): Promise<void> {
    await this.#redis.zadd(KEYS.wake, "XX", "GT", until, code);
  }

  /** A write that changes nothing, since a replica or a full Redis answers PING and yet can save no move. */
  async ping(): Promise<void> {
    await this.#redis.set(KEYS.probe, "", "XX");
  }

  async close(): Promise<void> {
    this.#redis.disconnect();
  }
}
