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
