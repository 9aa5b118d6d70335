import { copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Redis } from "ioredis";
import type Database from "libsql";
import { z } from "zod";
import { Failure } from "../../shared/failure.ts";
import { FORMAT } from "../../shared/room/format.ts";
import { createLog } from "../log.ts";
import { readSettings } from "../settings.ts";
import { KEYS, RESTORING } from "./redis/keys.ts";
import { backUp, datedBackups, newDatedFolder } from "./sqlite/backup.ts";
import { codeOf, openToRead } from "./sqlite/connection.ts";
import { DATABASE_FILE, lockDataFolder, openDataFolder } from "./sqlite/data-folder.ts";
import type { Losses } from "./sqlite/salvage.ts";

interface Restored {
  rooms: number;
  /** What could not be read, if the backup is damaged. */
  losses: Losses | undefined;
  /** The backup that was made of what the restore replaced. */
  replaced?: string | undefined;
}

/** Each row of each query is a Redis command. Together they cover every table, whatever the records mean. */
const REDIS_COMMANDS = [
  `SELECT 'hset', '${KEYS.room}' || code, 'version', version, 'document', document FROM rooms`,
  `SELECT 'zadd', '${KEYS.wake}', wake_at, code FROM rooms`,
  `SELECT 'set', '${KEYS.alias}' || origin, code FROM origins`,
  `SELECT 'sadd', '${KEYS.aliases}' || code, origin FROM origins`,
  `SELECT 'rpush', '${KEYS.log}' || code || ':' || log, entry FROM logs ORDER BY code, log, position`,
  `SELECT 'hset', '${KEYS.collection}' || collection, key, text FROM records`,
  `SELECT 'zadd', '${KEYS.collections}', expires_at, name FROM collections`,
  `SELECT 'hset', '${KEYS.weights}', name, pool || ' ' || CAST(weight AS INTEGER) FROM collections WHERE pool NOT NULL`,
  `SELECT 'zadd', '${KEYS.droppable}' || pool, droppable_at, name FROM collections WHERE droppable_at NOT NULL`,
  `SELECT 'hset', '${KEYS.pools}', name, weight FROM pools`,
];

/** What a node that stored nothing leaves behind. */
const BOOKKEEPING_KEYS = [KEYS.format, KEYS.departures, KEYS.rewritten];

const strings = z.array(z.coerce.string());

/** Small enough for Redis to answer well within the connection's time-out. */
const BATCH_CHARACTERS = 250_000;

/** Replaces what a stopped server's data folder holds. That becomes a dated backup, beside the one restored. */
export async function restoreToFolder(backup: string, dataDir: string): Promise<Restored> {
  checkIsBackup(backup);
  if (resolve(backup) === resolve(dataDir))
    throw new Failure(`${backup} is the data folder itself, so name a backup or another --data-dir.`);
  const unlock = lockDataFolder(dataDir);
  try {
    return await withUpgradedCopy(backup, dataDir, async (copy) => {
      const file = join(dataDir, DATABASE_FILE);
      const present = [DATABASE_FILE, `${DATABASE_FILE}-wal`].filter((name) =>
        existsSync(join(dataDir, name)),
      );
      const replaced = present.length > 0 ? newDatedFolder(dirname(resolve(backup))) : undefined;
      if (replaced) {
        mkdirSync(replaced, { mode: 0o700 });
        for (const name of present) copyFileSync(join(dataDir, name), join(replaced, name));
      }
      // SQLite would apply the old database's log to the new one.
      for (const suffix of ["-wal", "-shm"]) rmSync(file + suffix, { force: true });
      renameSync(copy, file);
      return replaced;
    });
  } finally {
    unlock();
  }
}

/** Loads a backup into an empty Redis. No node starts on it until that is done, and a run cut short can be repeated. */
export async function restoreToRedis(
  backup: string,
  redisUrl: string,
  unsafeRedis = false,
): Promise<Restored> {
  checkIsBackup(backup);
  readSettings({ redisUrl });
  const { connectChecked } = await import("./redis/open.ts");
  const redis = await connectChecked(redisUrl, createLog("warn"), unsafeRedis);
  try {
    return await withUpgradedCopy(backup, tmpdir(), async (copy) => {
      await claimEmpty(redis);
      const { db, close } = openToRead(copy, true);
      try {
        for (const batch of batchesOf(db)) {
          const failed = (await redis.pipeline(batch).exec())?.find(([error]) => error);
          if (failed) throw failed[0];
        }
      } finally {
        close();
      }
      await redis.set(KEYS.format, FORMAT);
      return undefined;
    });
  } finally {
    redis.disconnect();
  }
}

function checkIsBackup(folder: string): void {
  if (existsSync(join(folder, DATABASE_FILE))) return;
  const choices = datedBackups(folder);
  throw new Failure(
    choices.length > 0
      ? `Choose one of the backups in ${folder}:\n${choices.join("\n")}`
      : `There is no backup in ${folder}.`,
  );
}

/** Gives `load` a copy in today's format, made inside `parent`, so that the backup itself is never changed. */
async function withUpgradedCopy(
  backup: string,
  parent: string,
  load: (file: string) => Promise<Restored["replaced"]>,
): Promise<Restored> {
  const folder = mkdtempSync(join(resolve(parent), "parlour-restore-"));
  try {
    const losses = backUp(backup, folder);
    const database = openDataFolder(folder, true);
    const rooms = Number(database.db.prepare("SELECT rooms FROM totals").pluck().all()[0]);
    database.close();
    return { rooms, losses, replaced: await load(join(folder, DATABASE_FILE)) };
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (error instanceof Failure) throw new Failure(error.message.replaceAll(folder, backup));
    throw new Failure(
      `The restore failed (${codeOf(error) || error.message}), so mend that and run it again.`,
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Clears what an unfinished restore left, and otherwise refuses a Redis that holds anything of Parlour's. */
async function claimEmpty(redis: Redis): Promise<void> {
  const isUnfinished = (await redis.get(KEYS.format)) === RESTORING;
  for await (const found of redis.scanStream({ match: "parlour:*", count: 1_000 })) {
    const keys = strings.parse(found).filter((key) => !BOOKKEEPING_KEYS.includes(key));
    if (keys.length === 0) continue;
    if (!isUnfinished)
      throw new Failure("That Redis has Parlour's data or a running node, so restore into an empty one.");
    await redis.unlink(keys);
  }
  await redis.set(KEYS.format, RESTORING);
}

function* batchesOf(db: Database.Database): Generator<string[][]> {
  let batch: string[][] = [];
  let characters = 0;
  for (const query of REDIS_COMMANDS) {
    for (const row of db.prepare(query).raw().iterate([])) {
      const command = strings.parse(row);
      batch.push(command);
      characters += command.join().length;
      if (characters < BATCH_CHARACTERS) continue;
      yield batch;
      [batch, characters] = [[], 0];
    }
  }
  yield batch;
}
