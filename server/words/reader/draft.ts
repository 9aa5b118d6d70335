/** A line that is not blank, with its number in the file. */
export interface Line {
  number: number;
  text: string;
}

/** What the file's layout offers as an entry, before it is checked. */
export interface Draft {
  line: number;
  word: string;
  hint?: string | undefined;
}

/** Whether more than half of the items pass the test. */
export function most<T>(items: readonly T[], test: (item: T, index: number) => boolean): boolean {
  return items.filter(test).length > items.length / 2;
}
