import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../../shared/failure.ts";
import { isDamage, openToRead } from "./connection.ts";
import { DATABASE_FILE } from "./data-folder.ts";
import { type Losses, salvage } from "./salvage.ts";

/** The time in UTC, without the colons that Windows and systemd do not allow in a name. */
const DATED_NAME = /^\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z$/;

export function newDatedFolder(parent: string): string {
  return join(parent, new Date().toISOString().replaceAll(":", "-"));
}

/** The finished backups with dated names in a folder, oldest first. */
export function datedBackups(parent: string): string[] {
  const names = statSync(parent, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(parent) : [];
  return names
    .filter((name) => DATED_NAME.test(name) && existsSync(join(parent, name, DATABASE_FILE)))
    .sort()
    .map((name) => join(parent, name));
}

/** Adds a dated backup, and deletes all but the latest `keep`. A copy of damaged data replaces no earlier one. */
export function backUpAndPrune(
  dataDir: string,
  parent: string,
  keep: number,
): { folder: string; losses: Losses | undefined } {
  const folder = newDatedFolder(parent);
  const earlier = datedBackups(parent);
  let losses: Losses | undefined;
  try {
    losses = backUp(dataDir, folder);
  } catch (error) {
    if (existsSync(folder) && !earlier.includes(folder)) rmSync(folder, { recursive: true });
    throw error;
  }
  if (!losses) for (const old of earlier.reverse().slice(keep - 1)) rmSync(old, { recursive: true });
  return { folder, losses };
}

/**
 * Copies a data folder as it stood at one instant, while its server runs or not. The copy is a data folder too.
 * If the folder is damaged, tells what had to be left out.
 */
export function backUp(dataDir: string, toDir: string): Losses | undefined {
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
    const losses = copy(source, draft);
    chmodSync(draft, 0o600);
    renameSync(draft, target);
    return losses;
  } catch (error) {
    throw new Failure(`The backup to ${toDir} failed: ${error instanceof Error ? error.message : error}.`);
  }
}

function copy(source: string, draft: string): Losses | undefined {
  const { db, close } = openToRead(source);
  try {
    db.exec("PRAGMA busy_timeout = 5000");
    db.prepare("VACUUM stored INTO ?").run([draft]);
    return undefined;
  } catch (error) {
    if (!isDamage(error)) throw error;
    db.exec("BEGIN");
    return salvage(db, draft);
  } finally {
    close();
  }
}
