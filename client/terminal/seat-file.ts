import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir, uptime } from "node:os";
import { isAbsolute, join } from "node:path";
import type { Keeper } from "../saved-seat.ts";

/** Well past the 180 days for which an idle room lasts. */
const KEPT_MS = 400 * 24 * 60 * 60 * 1_000;
const NOBODY = 0;

/**
 * Keeps one seat in a file named after the command that took it and the process that holds it. The same
 * command takes over a seat whose process has gone, by renaming its file, which only one process can do.
 * A seat whose process lives is left alone, so two terminals are two players.
 */
export class SeatFile implements Keeper {
  /** Whether the file holds a seat, and whether that is from an earlier run. */
  isSaved = false;
  isFromEarlierRun = false;
  readonly #folder = seatsFolder();
  readonly #command: string;
  readonly #released = new Set<string>();

  constructor(command: unknown[]) {
    this.#command = createHash("sha256").update(JSON.stringify(command)).digest("hex").slice(0, 24);
  }

  load(): string | null {
    for (const name of ignoringErrors(() => readdirSync(this.#folder)) ?? []) {
      if (!ignoringErrors(() => this.#takeOver(name))) continue;
      this.isSaved = this.isFromEarlierRun = true;
      return readFileSync(this.#pathFor(process.pid), "utf8");
    }
    return null;
  }

  save(text: string): void {
    const draft = join(this.#folder, `draft.${process.pid}`);
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    writeFileSync(draft, text, { mode: 0o600 });
    renameSync(draft, this.#pathFor(process.pid));
    this.isSaved = true;
  }

  /** Leaves the seat for a later run. The next `load` here finds another seat, or none. */
  release(): void {
    const path = `${this.#pathFor(NOBODY)}.${randomUUID()}`;
    ignoringErrors(() => renameSync(this.#pathFor(process.pid), path));
    this.#released.add(path);
    this.isSaved = this.isFromEarlierRun = false;
  }

  remove(): void {
    ignoringErrors(() => rmSync(this.#pathFor(process.pid)));
  }

  #takeOver(name: string): boolean {
    const path = join(this.#folder, name);
    if (this.#released.has(path)) return false;
    const [command, pid] = name.split(".");
    const ageMs = Date.now() - statSync(path).mtimeMs;
    if (ageMs > KEPT_MS) {
      rmSync(path);
      return false;
    }
    const isSinceBoot = ageMs < uptime() * 1_000;
    if (command !== this.#command || (isSinceBoot && isAnotherProcess(Number(pid)))) return false;
    renameSync(path, this.#pathFor(process.pid));
    return true;
  }

  #pathFor(pid: number): string {
    return join(this.#folder, `${this.#command}.${pid}`);
  }
}

function seatsFolder(): string {
  const state = process.env.XDG_STATE_HOME ?? "";
  return join(isAbsolute(state) ? state : join(homedir(), ".local", "state"), "parlour", "seats");
}

/** Signal 0 is never delivered: it only asks whether this user has such a process. */
function isAnotherProcess(pid: number): boolean {
  return pid > NOBODY && pid !== process.pid && ignoringErrors(() => process.kill(pid, 0)) === true;
}

/** A file may be missing, or taken by another process first. Neither may stop the game. */
function ignoringErrors<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
