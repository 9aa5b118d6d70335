/**
 * The format of everything stored. Any change to what is stored raises it, even a new optional field, since a
 * node that did not know the field would write the room back without it.
 */
export const FORMAT = 3;

/** For each format, the step that leads to it from the one before. A format with nothing to change has none. */
export type Migrations<Migration> = Readonly<Record<number, Migration>>;

/** The steps still to take from a stored format, in order, each with the format that it leads to. */
export function stepsFrom<Migration>(
  stored: number,
  migrations: Migrations<Migration>,
): [number, Migration][] {
  return Object.entries(migrations)
    .map(([format, step]): [number, Migration] => [Number(format), step])
    .filter(([format]) => format > stored);
}
