import type { RoomView } from "../../shared/protocol/views.ts";
import { SealChecker } from "../seal-checker.ts";
import { faceOf } from "./games/registry.ts";
import { counted, type Line, toned } from "./text.ts";

/** Speaks of the bot's seals: a broken one at once, and kept ones afterwards, so as not to break into play. */
export class SealReporter {
  readonly #checker = new SealChecker();
  #checkedTurn: number | undefined;
  #kept = 0;
  #hasBroken = false;

  /** Give it every view as it arrives. */
  observe(room: RoomView): Line[] {
    this.#checker.observe(room);
    const last = room.view?.last;
    if (!last || last.turn === this.#checkedTurn) return [];
    this.#checkedTurn = last.turn;
    const face = faceOf(room.game);
    const check = this.#checker.check(last, face);
    if (check?.isKept) this.#kept += 1;
    if (!check || check.isKept) return [];
    this.#hasBroken = true;
    const warning = `WARNING: the CPU's ${face.sealedNoun ?? "choice"} does not match the seal it showed before you moved.`;
    return [toned("alarm", warning), toned("alarm", "This server may be cheating.")];
  }

  /** The mark for the seals kept since it was last given. A server that has broken one earns no more. */
  mark(): Line[] {
    const kept = this.#kept;
    this.#kept = 0;
    if (kept === 0 || this.#hasBroken) return [];
    return [
      toned(
        "quiet",
        `✓ Fair play: the CPU chose first, and kept to its choice (${counted(kept, "seal")} checked).`,
      ),
    ];
  }
}
