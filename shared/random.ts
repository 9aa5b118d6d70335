/** A source of numbers in [0, 1). The server passes a cryptographic one, and tests a seeded one. */
export type Random = () => number;

/** One of the items, each equally likely. */
export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError("There is nothing to pick from.");
  return item;
}

/** 128 random bits, in hex. */
export function randomHex(random: Random): string {
  const part = (): string => Math.floor(random() * 2 ** 32).toString(16);
  return [part(), part(), part(), part()].map((digits) => digits.padStart(8, "0")).join("");
}

/** Tells one vote or proposal from the others in its room. */
export function shortId(random: Random): string {
  return randomHex(random).slice(0, 12);
}
