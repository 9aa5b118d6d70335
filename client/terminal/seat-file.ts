import { createHash, randomUUID } from "node:crypto";
import {
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir, uptime } from "node:os";
import { basename, isAbsolute, join } from "node:path";
import { nanoid } from "nanoid";
import { DAY_MS } from "../../shared/time.ts";
import { type Keeper, loadSeat } from "../saved-seat.ts";
import { isToken } from "../shapes.ts";

/** Well past the 180 days for which an idle room lasts. */
const KEPT_MS = 400 * DAY_MS;
const NOBODY = 0;

/**
 * This computer's token for one server, which no other server is ever sent. If it has none yet, it takes `first`.
 * If the file cannot be written, the token lasts for this run.
 */
export function deviceToken(origin: string, first: string = nanoid()): string {
  const folder = stateFolder("devices");
  const [path, draft] = [join(folder, nameFor(origin)), join(folder, `draft.${process.pid}`)];
  const read = (): string | undefined =>
    [ignoringErrors(() => readFileSync(path, "utf8").trim())].find(isToken);
  if (read() === undefined) {
    ignoringErrors(() => {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(draft, first, { mode: 0o600 });
      // Unlike a rename, this fails if another terminal got there first.
      linkSync(draft, path);
    });
    ignoringErrors(() => rmSync(draft));
  }
  return read() ?? first;
}

/** Whether another terminal on this computer is in the room now, with this token. */
export function isInRoomElsewhere(token: string, code: string): boolean {
  const folder = stateFolder("seats");
  return (ignoringErrors(() => readdirSync(folder)) ?? []).some((name) => {
    const seat = loadSeat({ load: () => readFileSync(join(folder, name), "utf8"), save() {} });
    return seat?.token === token && seat.code === code && ignoringErrors(() => isHeld(join(folder, name)));
  });
}

/**
 * Keeps one seat in a file named after the command that took it and the process that holds it. The same
 * command takes over a seat whose process has gone, by renaming its file, which only one process can do.
 * A seat whose process lives is left alone.
 */
export class SeatFile implements Keeper {
  /** Whether the file holds a seat, and whether that is from an earlier run. */
  isSaved = false;
  isFromEarlierRun = false;
  readonly #folder = stateFolder("seats");
  readonly #command: string;
  readonly #released = new Set<string>();

  constructor(command: unknown[]) {
    this.#command = nameFor(command);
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
    if (Date.now() - statSync(path).mtimeMs > KEPT_MS) {
      rmSync(path);
      return false;
    }
    if (!name.startsWith(`${this.#command}.`) || isHeld(path)) return false;
    renameSync(path, this.#pathFor(process.pid));
    return true;
  }

  #pathFor(pid: number): string {
    return join(this.#folder, `${this.#command}.${pid}`);
  }
}

function nameFor(subject: unknown): string {
  return createHash("sha256").update(JSON.stringify(subject)).digest("hex").slice(0, 24);
}

function stateFolder(name: string): string {
  const state = process.env.XDG_STATE_HOME ?? "";
  return join(isAbsolute(state) ? state : join(homedir(), ".local", "state"), "parlour", name);
}

/** Whether another living process has the seat. A process id from before the last start means nothing. */
function isHeld(path: string): boolean {
  const isSinceBoot = Date.now() - statSync(path).mtimeMs < uptime() * 1_000;
  return isSinceBoot && isAnotherProcess(Number(basename(path).split(".")[1]));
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
