import { LRUCache } from "lru-cache";

/** `points` may be spent at once, and come back steadily over `seconds`. */
export interface Rate {
  points: number;
  seconds: number;
}

/** Whom a limit is counted against. */
export interface Asker {
  readonly address: string;
  readonly player: string;
}

/** Beyond this many, the one used longest ago starts afresh. */
const ALLOWANCES_KEPT = 100_000;

/** A token bucket. It goes by a clock that cannot be set. */
export class Allowance {
  readonly #rate: Rate;
  #left: number;
  #countedAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.points;
  }

  has(points = 1): boolean {
    const now = performance.now();
    const { points: most, seconds } = this.#rate;
    this.#left = Math.min(most, this.#left + ((now - this.#countedAt) * most) / (seconds * 1_000));
    this.#countedAt = now;
    // What costs more than the whole allowance takes all of it, and the rest as a debt.
    return this.#left >= Math.min(points, most);
  }

  /** Tells whether there was enough. If not, nothing is taken. */
  take(points = 1): boolean {
    if (!this.has(points)) return false;
    this.#left -= points;
    return true;
  }

  giveBack(): void {
    this.#left++;
  }
}

/** An allowance for each key. */
export class Allowances {
  readonly #allowances: LRUCache<string, Allowance>;

  constructor(rate: Rate) {
    this.#allowances = new LRUCache({
      maxSize: ALLOWANCES_KEPT,
      sizeCalculation: () => 1,
      memoMethod: () => new Allowance(rate),
    });
  }

  of(key: string): Allowance {
    return this.#allowances.memo(key);
  }
}

/** An address's allowance, of which each player there may spend only a share. So an offender runs out first. */
export class Quota {
  readonly #players: Allowances;
  readonly #addresses: Allowances;

  constructor(perPlayer: Rate, perAddress: Rate) {
    this.#players = new Allowances(perPlayer);
    this.#addresses = new Allowances(perAddress);
  }

  has(asker: Asker, points = 1): boolean {
    return this.#allowancesOf(asker).every((allowance) => allowance.has(points));
  }

  take(asker: Asker, points = 1): boolean {
    return this.has(asker, points) && this.#allowancesOf(asker).every((allowance) => allowance.take(points));
  }

  giveBack(asker: Asker): void {
    for (const allowance of this.#allowancesOf(asker)) allowance.giveBack();
  }

  #allowancesOf({ address, player }: Asker): Allowance[] {
    return [this.#players.of(`${address} ${player}`), this.#addresses.of(address)];
  }
}
