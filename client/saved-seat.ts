import { isRecord, isString, isToken } from "./shapes.ts";
import type { Pending } from "./wire.ts";

/** A place for one string that outlives the page or the process, such as a key in `localStorage`. */
export interface Keeper {
  load(): string | null;
  save(text: string): void;
}

/** What a connection needs in order to carry on where it stopped. */
export interface SavedSeat {
  token: string;
  code: string | null;
  pending: Pending[];
}

/** What the keeper holds, unless that is nothing, damaged or out of reach. */
export function loadSeat(keeper: Keeper | undefined): SavedSeat | undefined {
  try {
    const saved: unknown = JSON.parse(keeper?.load() ?? "null");
    if (!isRecord(saved) || !isToken(saved.token)) return undefined;
    return {
      token: saved.token,
      code: isString(saved.code) ? saved.code : null,
      pending: Array.isArray(saved.pending) ? saved.pending.filter(isPending) : [],
    };
  } catch {
    return undefined;
  }
}

export function saveSeat(keeper: Keeper | undefined, seat: SavedSeat): void {
  try {
    keeper?.save(JSON.stringify(seat));
  } catch {
    // Blocked or full storage costs the ability to resume, and must not stop the game.
  }
}

/** The server checks the rest, as it does for any request. */
function isPending(value: unknown): value is Pending {
  return isRecord(value) && isString(value.name) && value.name.startsWith("room:") && isRecord(value.payload);
}
