// The reader goes by what most of a file does, and looks at a sample to learn that.

/** The share of the items that pass the test, from 0 to 1. */
export function share<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}

export function most<T>(items: readonly T[], test: (item: T, index: number) => unknown): boolean {
  return share(items, test) > 1 / 2;
}

/** Up to 200 of the items, evenly spread. */
export function sampleOf<T>(items: T[]): T[] {
  return items.filter((_, index) => index % Math.ceil(items.length / 200) === 0);
}

/** The number that this part of them are no greater than: 0.5 gives the median. */
export function quantile(numbers: number[], part: number): number {
  return numbers.sort((a, b) => a - b)[Math.floor((numbers.length - 1) * part)] ?? 0;
}
