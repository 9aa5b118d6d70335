import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir, uptime } from "node:os";
import { isAbsolute, join } from "node:path";
import type { Keeper } from "../saved-seat.ts";

/** Well past the week for which an idle room lasts. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1_000;
const NOBODY = 0;

/**
 * Keeps one seat in a file named after the command that took it and the process that holds it. The same
 * command takes over a seat whose process has gone, by renaming its file, which only one process can do.
 * A seat whose process lives is left alone, so two terminals are two players.
 */
export class SeatFile implements Keeper {
  /** Whether a seat has been written down. */
  isSaved = false;
  readonly #folder = seatsFolder();
  readonly #command: string;

  constructor(command: unknown[]) {
    this.#command = createHash("sha256").update(JSON.stringify(command)).digest("hex").slice(0, 24);
  }

  load(): string | null {
    for (const name of attempt(() => readdirSync(this.#folder)) ?? []) {
      if (attempt(() => this.#takeOver(name))) return readFileSync(this.#pathFor(process.pid), "utf8");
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

  /** Frees the seat for the next run, even if another program is given this process's id by then. */
  release(): void {
    attempt(() => renameSync(this.#pathFor(process.pid), `${this.#pathFor(NOBODY)}.${Date.now()}`));
  }

  remove(): void {
    attempt(() => rmSync(this.#pathFor(process.pid)));
  }

  #takeOver(name: string): boolean {
    const path = join(this.#folder, name);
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
  return pid > NOBODY && pid !== process.pid && attempt(() => process.kill(pid, 0)) === true;
}

/** A file that is missing, or that another process took first, costs a seat at worst and never the game. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
