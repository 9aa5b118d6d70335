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

const FIRST_SWEEP_AT = 500;

/** A token bucket. It uses the monotonic clock, so setting the time neither fills nor drains it. */
export class Allowance {
  readonly #rate: Rate;
  #left: number;
  #countedAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.points;
  }

  has(points = 1): boolean {
    this.#refill();
    // What costs more than the whole allowance takes all of it, and the rest as a debt.
    return this.#left >= Math.min(points, this.#rate.points);
  }

  /** Tells whether there was enough. If not, nothing is taken. */
  take(points = 1): boolean {
    if (!this.has(points)) return false;
    this.charge(points);
    return true;
  }

  /** Takes the points even if that leaves a debt: for a cost that is known only afterwards. */
  charge(points: number): void {
    this.#refill();
    this.#left -= points;
  }

  giveBack(): void {
    this.#left++;
  }

  #refill(): void {
    const now = performance.now();
    const { points, seconds } = this.#rate;
    this.#left = Math.min(points, this.#left + ((now - this.#countedAt) * points) / (seconds * 1_000));
    this.#countedAt = now;
  }
}

/** An allowance for each key. A full one is no different from a new one, so those are swept away as the keys pile up. */
export class Allowances {
  readonly #rate: Rate;
  readonly #allowances = new Map<string, Allowance>();
  #sweepAt = FIRST_SWEEP_AT;

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  of(key: string): Allowance {
    if (this.#allowances.size >= this.#sweepAt) this.#sweep();
    const allowance = this.#allowances.get(key) ?? new Allowance(this.#rate);
    this.#allowances.set(key, allowance);
    return allowance;
  }

  #sweep(): void {
    for (const [key, allowance] of this.#allowances) {
      if (allowance.has(this.#rate.points)) this.#allowances.delete(key);
    }
    this.#sweepAt = Math.max(FIRST_SWEEP_AT, 2 * this.#allowances.size);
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

  charge(asker: Asker): void {
    for (const allowance of this.#allowancesOf(asker)) allowance.charge(1);
  }

  giveBack(asker: Asker): void {
    for (const allowance of this.#allowancesOf(asker)) allowance.giveBack();
  }

  #allowancesOf({ address, player }: Asker): Allowance[] {
    return [this.#players.of(`${address} ${player}`), this.#addresses.of(address)];
  }
}

/** A count for each key. A key whose count is back at zero takes no memory. */
export class Counts<Key> {
  readonly #counts = new Map<Key, number>();

  count(key: Key): number {
    return this.#counts.get(key) ?? 0;
  }

  add(key: Key, change: number): void {
    const count = this.count(key) + change;
    if (count > 0) this.#counts.set(key, count);
    else this.#counts.delete(key);
  }
}
