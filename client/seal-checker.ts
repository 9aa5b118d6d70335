import { sealOf } from "../shared/games/seal.ts";
import type { GameRound, RoomView, Round } from "../shared/protocol/views.ts";
import { SEATS, type Seat } from "../shared/seat.ts";

/** How to find the bot's sealed choice in a game's finished round. */
export interface Sealing {
  sealedChoice?(round: Round, botSeat: Seat): string | undefined;
}

/** One round's seal, as it was seen before the human moved, and what was revealed to open it. */
export interface SealCheck {
  isKept: boolean;
  seal: string;
  salt: string | undefined;
  choice: string | undefined;
}

/** Checks what a bot reveals against the seal that it showed before the human moved. For one room. */
export class SealChecker {
  readonly #seen = new Map<number, { seal: string; hasChanged: boolean; botSeat: Seat | undefined }>();

  /** Give it every view as it arrives. */
  observe({ view, turn, seats }: RoomView): void {
    const seal = view?.seal;
    if (!seal) return;
    const seen = this.#seen.get(turn);
    if (seen) seen.hasChanged ||= seal !== seen.seal;
    else this.#seen.set(turn, { seal, hasChanged: false, botSeat: SEATS.find((seat) => seats[seat]?.bot) });
  }

  /** Undefined if no seal was seen in the round's turn. A seal that changed during its turn is not kept. */
  check(round: Round & GameRound, game: Sealing): SealCheck | undefined {
    const seen = this.#seen.get(round.turn);
    if (!seen) return undefined;
    const { seal, hasChanged, botSeat } = seen;
    const { salt } = round;
    const choice = botSeat === undefined ? undefined : game.sealedChoice?.(round, botSeat);
    const fits = salt !== undefined && choice !== undefined && sealOf(salt, choice) === seal;
    return { isKept: fits && !hasChanged, seal, salt, choice };
  }
}
