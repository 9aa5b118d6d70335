/** For each number of attempts, the balloons in each row of the bunch, from the top. */
const BUNCHES = ["1", "2", "21", "121", "32", "321", "232", "341", "342", "343", "452", "453"];

const COLOURS = ["var(--gold)", "var(--coral)", "var(--sky)", "var(--mint)", "var(--lilac)"];

/** A balloon, measured from where the strings meet. */
export interface Place {
  x: number;
  y: number;
  size: number;
  colour: string | undefined;
  /** How many must be left for this one to be among them. The outermost pop first. */
  rank: number;
}

/** From back to front. A row droops at its ends, and fewer rows have larger balloons. */
export function bunchOf(count: number): Place[] {
  const rows = [...(BUNCHES[count - 1] ?? "")].map(Number);
  const size = [1.55, 1.28, 1][rows.length - 1] ?? 1;
  const places = rows.flatMap((length, row) =>
    Array.from({ length }, (_, column) => {
      const across = column - (length - 1) / 2;
      const up = rows.length - 1 - row;
      return { x: across * 39 * size, y: -19 - (22 + up * 28 - across ** 2 * 3.5) * size };
    }),
  );
  const inwards = places.toSorted((a, b) => Math.hypot(2 * a.x, a.y) - Math.hypot(2 * b.x, b.y));
  return places.map((place, index) => ({
    ...place,
    size,
    colour: COLOURS[index % COLOURS.length],
    rank: inwards.indexOf(place) + 1,
  }));
}
