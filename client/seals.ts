import { sealOf } from "../shared/games/seal.ts";
import type { RoomView, Round } from "../shared/protocol/views.ts";

/** `unseen`: no seal was seen in that turn, so there is nothing to check. */
export type Verdict = "kept" | "broken" | "unseen";

/** The seal in play. Not every game has seals. */
export function sealIn({ view }: RoomView): string | undefined {
  return view && "seal" in view ? view.seal : undefined;
}

/** Checks what a bot reveals against the seal that it showed before the human moved. For one room. */
export class SealChecker {
  readonly #seen = new Map<number, { seals: Set<string>; botSeat: number }>();

  /** Give it every view as it arrives. */
  observe(room: RoomView): void {
    const seal = sealIn(room);
    if (!seal) return;
    const seen = this.#seen.get(room.turn) ?? {
      seals: new Set(),
      botSeat: room.seats.findIndex((seat) => seat?.bot),
    };
    this.#seen.set(room.turn, seen);
    seen.seals.add(seal);
  }

  /** A seal that changed during its turn is broken too. */
  check(round: Round): Verdict {
    const seen = this.#seen.get(round.turn);
    if (!seen) return "unseen";
    const secret = "word" in round ? round.word : "throws" in round && round.throws[seen.botSeat];
    const salt = "salt" in round && round.salt;
    if (!salt || !secret || seen.seals.size > 1) return "broken";
    return seen.seals.has(sealOf(salt, secret)) ? "kept" : "broken";
  }
}
