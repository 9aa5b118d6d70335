import type Database from "libsql";
import { FORMAT, type Migrations, stepsFrom } from "../../../shared/room/format.ts";
import { FORMAT_2_LIFE_MS, UNUSED_MS } from "../records.ts";

const FORMAT_1 = `
  CREATE TABLE rooms (
    code TEXT PRIMARY KEY, version INTEGER NOT NULL, wake_at INTEGER NOT NULL, document TEXT NOT NULL
  );
  CREATE INDEX rooms_by_wake_at ON rooms (wake_at);

  CREATE TABLE origins (origin TEXT PRIMARY KEY, code TEXT NOT NULL) WITHOUT ROWID;
  CREATE INDEX origins_by_code ON origins (code);

  CREATE TABLE logs (
    code TEXT, log TEXT, position INTEGER, entry TEXT NOT NULL, PRIMARY KEY (code, log, position)
  ) WITHOUT ROWID;

  CREATE TABLE lobby (code TEXT PRIMARY KEY, open INTEGER NOT NULL, at INTEGER NOT NULL, listing TEXT NOT NULL);
  CREATE INDEX lobby_by_age ON lobby (open, at);

  CREATE TABLE lists (name TEXT PRIMARY KEY, expires_at INTEGER NOT NULL, list TEXT NOT NULL);
  CREATE INDEX lists_by_expiry ON lists (expires_at);

  -- COUNT(*) reads every row, so the number of rooms is kept as they come and go.
  CREATE TABLE totals (rooms INTEGER NOT NULL);
  INSERT INTO totals VALUES (0);
  CREATE TRIGGER room_added AFTER INSERT ON rooms BEGIN UPDATE totals SET rooms = rooms + 1; END;
  CREATE TRIGGER room_deleted AFTER DELETE ON rooms BEGIN
    UPDATE totals SET rooms = rooms - 1;
    DELETE FROM origins WHERE code = old.code;
    DELETE FROM logs WHERE code = old.code;
    DELETE FROM lobby WHERE code = old.code;
  END;
`;

const FORMAT_2 = `
  DROP TABLE lobby;
  DROP TRIGGER room_deleted;
  CREATE TRIGGER room_deleted AFTER DELETE ON rooms BEGIN
    UPDATE totals SET rooms = rooms - 1;
    DELETE FROM origins WHERE code = old.code;
    DELETE FROM logs WHERE code = old.code;
  END;

  -- Format 1 did not note which lists were played, so none of its lists is ever dropped to make way.
  ALTER TABLE lists ADD bytes INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE lists ADD is_played INTEGER NOT NULL DEFAULT 1;
  UPDATE lists SET bytes = octet_length(list);
  CREATE INDEX lists_by_use ON lists (is_played, expires_at, bytes);

  CREATE TABLE collections (name TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) WITHOUT ROWID;
  CREATE INDEX collections_by_expiry ON collections (expires_at);

  CREATE TABLE records (collection TEXT, key TEXT, text TEXT NOT NULL, PRIMARY KEY (collection, key));
  CREATE TRIGGER collection_deleted AFTER DELETE ON collections BEGIN
    DELETE FROM records WHERE collection = old.name;
  END;
`;

const FORMAT_3 = `
  ALTER TABLE collections ADD pool TEXT;
  ALTER TABLE collections ADD weight INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE collections ADD droppable_at INTEGER;
  CREATE INDEX droppable_collections ON collections (pool, droppable_at) WHERE droppable_at NOT NULL;

  -- The sum of the weights in each pool.
  CREATE TABLE pools (name TEXT PRIMARY KEY, weight INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TRIGGER weight_added AFTER INSERT ON collections WHEN new.pool NOT NULL BEGIN
    INSERT INTO pools VALUES (new.pool, new.weight) ON CONFLICT DO UPDATE SET weight = weight + new.weight;
  END;
  CREATE TRIGGER weight_changed AFTER UPDATE OF pool, weight ON collections BEGIN
    UPDATE pools SET weight = weight - old.weight WHERE name = old.pool;
    INSERT INTO pools VALUES (new.pool, new.weight) ON CONFLICT DO UPDATE SET weight = weight + new.weight;
  END;
  CREATE TRIGGER weight_removed AFTER DELETE ON collections BEGIN
    UPDATE pools SET weight = weight - old.weight WHERE name = old.pool;
  END;

  UPDATE collections SET pool = 'challenges', weight = 1, droppable_at = iif(
    (SELECT count(*) FROM records WHERE collection = name) < 2, expires_at - ${FORMAT_2_LIFE_MS.challenge - UNUSED_MS}, NULL
  ) WHERE name NOT LIKE '%:%';

  INSERT INTO records SELECT 'list:' || name, 'list', list FROM lists;
  INSERT INTO collections
    SELECT 'list:' || name, expires_at, 'lists', bytes, iif(is_played, NULL, expires_at - ${FORMAT_2_LIFE_MS.list - UNUSED_MS})
    FROM lists;
  DROP TABLE lists;
`;

/** Changes to tables. Rooms' documents are migrated as they are read, so the number of rooms does not matter. */
const MIGRATIONS: Migrations<string> = { 1: FORMAT_1, 2: FORMAT_2, 3: FORMAT_3 };

/** Brings a database from its format, or 0 if empty, to today's: in one transaction, so a kill leaves it as it was. */
export function migrateSqlite(db: Database.Database, stored: number, migrations = MIGRATIONS): void {
  const steps = stepsFrom(stored, migrations).map(([, sql]) => sql);
  db.exec(`BEGIN IMMEDIATE; ${steps.join("")} PRAGMA user_version = ${FORMAT}; COMMIT`);
}
