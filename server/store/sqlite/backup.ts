import { chmodSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../../shared/failure.ts";
import { DATABASE_FILE, openToRead } from "./data-folder.ts";

/** Copies a data folder as it stood at one instant, while its server runs or not. The copy is a data folder too. */
export function backUp(dataDir: string, toDir: string): void {
  const source = join(dataDir, DATABASE_FILE);
  const target = join(toDir, DATABASE_FILE);
  const draft = `${target}.new`;
  if (!existsSync(source))
    throw new Failure(`There are no rooms to back up in ${dataDir}, so check --data-dir.`);
  if (existsSync(target) || existsSync(`${target}-wal`)) {
    throw new Failure(`${toDir} already holds rooms, so choose a new folder for the backup.`);
  }
  try {
    mkdirSync(toDir, { recursive: true, mode: 0o700 });
    rmSync(draft, { force: true });
    const { db, close } = openToRead(source);
    db.exec("PRAGMA busy_timeout = 5000");
    db.prepare("VACUUM stored INTO ?").run([draft]);
    close();
    chmodSync(draft, 0o600);
    renameSync(draft, target);
  } catch (error) {
    throw new Failure(`The backup to ${toDir} failed: ${error instanceof Error ? error.message : error}.`);
  }
}
