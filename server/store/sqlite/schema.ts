import { FORMAT } from "../../../shared/room/room.ts";

export const SCHEMA = `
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

  PRAGMA user_version = ${FORMAT};
`;
