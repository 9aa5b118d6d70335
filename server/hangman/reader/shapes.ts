// How a row differs in shape from its neighbours: a table of traits, and one way to compare them.

import { isColumnName, isLabel, meansWord } from "./column-names.ts";
import { type Candidate, countWords, most, quantile, sampleOf, share } from "./table.ts";

const NEIGHBOURS = 8;
const NUMBERED_TITLE =
  /\b(week|unit[ée]?|lesson|year|grade|class|level|chapter|part|page|term|set|exercise|list[ae]?|woche|lektion|klasse|kapitel|semaine|leçon|semana|unidad|tema) ?\d/iu;
const TITLE = /\b(words|word ?list|spelling(s| list| test)|vo[ck]ab\p{L}*|homework|wörter|mots|palabras)\b/iu;

/** What the whole file is like. */
interface Context {
  count: number;
  /** Few entries have more words than this. */
  words: number;
  isHinted: boolean;
  /** Whether a colon at the end of a line may be that of a missing hint. */
  hasColons: boolean;
  /** Whether a row that names the columns has been found already. */
  hasNames: boolean;
}

/** A row is odd in a trait if its value is truthy and its neighbours' is different. The row itself is like no other. */
interface Trait {
  of(row: Candidate, file: Context, next: Candidate | undefined): unknown;
  /** The rows that it counts in, if not all. */
  only?(row: Candidate, file: Context): boolean;
  /** Its weight in a row that opens a block, as headings do, and in any other row. */
  weights: [opening: number, inside: number];
  /** It counts only if no greater share of the file's other entries has it. */
  rarity?: number;
}

const TRAITS: Trait[] = [
  // Bullets, numbers, fonts and indents.
  { of: (row) => markerKind(row) || "none", weights: [2, 1] },
  {
    of: (row, _, next) => !row.marker && !next?.blanksAbove && /^\D?1\D/.test(next?.marker ?? ""),
    weights: [1, 2],
  },
  { of: (row) => row.isAside && row, weights: [2, 2] },
  { of: ({ font }) => font, weights: [1, 1] },
  { of: ({ font, marker }) => !marker && font, weights: [1, 0] },
  { of: ({ text }) => /^\S/.test(text), weights: [1, 0] },
  { of: ({ blanksAbove }, _, next) => blanksAbove > 20 && !next, weights: [2, 0] },
  // Hints. An empty cell in a table is ordinary.
  { of: ({ hint }) => !hint, weights: [1, 0] },
  { of: ({ hint }) => !hint, only: ({ marker }, file) => marker === "" && file.isHinted, weights: [0, 1] },
  { of: ({ hint }) => hint !== "", only: (_, file) => file.count > 3, weights: [1, 0], rarity: 0 },
  // "Fruit:", "[Fruit]", a count of the words, "Total" and "Week 3".
  { of: (row, file) => !file.hasColons && /:\s*$/.test(row.cells.join("")) && row, weights: [3, 3] },
  { of: ({ text }) => /^\s*\[[^\]]+\][\s,;]*$/.test(text), weights: [3, 3] },
  { of: ({ word }, file) => word === String(file.count - 1), weights: [3, 0] },
  { of: ({ word }) => /\d/.test(word), weights: [1, 0] },
  { of: ({ word }, _, next) => !next && /^((grand )?total|summe|gesamt)$/i.test(word), weights: [2, 2] },
  { of: ({ word }) => NUMBERED_TITLE.test(word), weights: [2, 2] },
  {
    of: (row) => /:\s*$/.test(row.text) && row,
    only: (_, file) => file.hasColons && file.isHinted,
    weights: [0, 1],
  },
  // Wording, length and capitals.
  { of: ({ word }) => /\s|^\p{Lu}/u.test(word) && TITLE.test(word), only: standsAlone, weights: [2, 1] },
  { of: ({ word }, file) => countWords(word) > file.words + 1, only: standsAlone, weights: [1, 0] },
  { of: ({ word }, file) => countWords(word) > 2 * file.words + 1, only: standsAlone, weights: [1, 1] },
  { of: ({ word }) => /^\p{Lu}\p{Ll}.*\s\p{Lu}/u.test(word), only: standsAlone, weights: [1, 0], rarity: 0 },
  {
    of: ({ word }) => /^\p{Lu}.*\s\p{Ll}/u.test(word),
    only: (row, file) => row.line === 1 && !row.hint && file.count > 4 && file.words === 1,
    weights: [1, 0],
    rarity: 0,
  },
  { of: ({ word }) => caseOf(word), only: standsAlone, weights: [1, 0], rarity: 1 / 4 },
  // Names of columns. "word" above "work" and "world" is one of them.
  {
    of: ({ word }) => caseOf(word),
    only: (row, file) => mayBeNames(row, file) && isShort(row),
    weights: [1, 0],
    rarity: 1 / 8,
  },
  { of: ({ hint }) => caseOf(hint), only: mayBeNames, weights: [1, 0], rarity: 1 / 8 },
  {
    of: (row) =>
      row.line === 1 &&
      row.marker === undefined &&
      row.cells.every((cell) => /^\s*(\p{Lu}\p{L}+)?\s*$/u.test(cell)) &&
      row,
    only: mayBeNames,
    weights: [1, 0],
  },
  {
    of: ({ text }) => !/\p{Nd}/u.test(text),
    only: ({ cells, marker }, file) =>
      cells.length > 1 && marker === undefined && !file.hasNames && !file.isHinted,
    weights: [2, 0],
    rarity: 0,
  },
  {
    of: (row) => isShort(row) && row.cells.some(isLabel) && !row.cells.every(meansWord),
    only: mayBeNames,
    weights: [1, 0],
  },
  { of: ({ word, marker }, file) => !marker && !file.hasNames && meansWord(word), weights: [1, 0] },
  {
    of: (row, _, next) => namesColumn(row) && !next?.word.startsWith(row.word.slice(0, 2)),
    only: (_, file) => !file.hasNames,
    weights: [1, 0],
  },
  { of: (_, __, next) => next && namesColumn(next) && caseOf(next.word) !== "lower", weights: [1, 0] },
];

/** Compares the rows of one file, by their indexes. A block is the rows between blank lines or headings. */
export class Shapes {
  readonly #rows: Candidate[];
  readonly #usualBlanks: number;
  /** A sample of the rows that start no block, and so are likely to be entries. */
  readonly #entries: number[];
  readonly #file: Context;
  readonly #values: unknown[][] = TRAITS.map(() => []);

  constructor(rows: Candidate[], hasNames: boolean) {
    this.#rows = rows;
    this.#usualBlanks = quantile(
      sampleOf(rows.slice(1)).map(({ blanksAbove }) => blanksAbove),
      0.3,
    );
    const inner = [...rows.keys()].filter((index) => !this.startsBlock(index));
    this.#entries = sampleOf(inner.length > 1 ? inner : [...rows.keys()].slice(1));
    this.#file = contextOf(
      this.#entries.flatMap((index) => rows[index] ?? []),
      rows.length,
      hasNames,
    );
  }

  startsBlock(index: number): boolean {
    return index === 0 || this.#isAfterGap(index) || this.#rows[index]?.isUnderHeading === true;
  }

  /** Whether a blank line parts a row from those beneath it, or the last row from those above. */
  isApart(row: Candidate, index: number): boolean {
    const mayHead = standsAlone(row, this.#file) || (index === 0 && !this.#file.hasNames);
    return mayHead && this.#isAfterGap(Math.min(index + 1, this.#rows.length - 1));
  }

  lacksHint(row: Candidate): boolean {
    return this.#file.isHinted && !row.hint;
  }

  /** A row's weight in each trait, against the rest of its block, or else the file's last entries. */
  opening(row: Candidate, index: number): number[] {
    const beneath: number[] = [];
    for (let at = index + 1; at < Math.min(this.#rows.length, index + NEIGHBOURS); at++)
      if (!this.startsBlock(at)) beneath.push(at);
      else if (beneath.length > 1) break;
    const others =
      beneath.length > 1 ? beneath : this.#entries.slice(-NEIGHBOURS).filter((at) => at !== index);
    return this.#weigh(row, index, others, 0);
  }

  /** A row's weight in each trait, against the rows on either side. */
  inside(row: Candidate, index: number): number[] {
    return this.#weigh(
      row,
      index,
      [index - 1, index + 1].filter((at) => this.#rows[at]),
      1,
    );
  }

  #isAfterGap(index: number): boolean {
    return (this.#rows[index]?.blanksAbove ?? 0) > this.#usualBlanks;
  }

  #weigh(row: Candidate, index: number, others: number[], place: 0 | 1): number[] {
    return TRAITS.map(({ only, weights, rarity = place ? 1 / 4 : 1 }, trait) => {
      const value = weights[place] && only?.(row, this.#file) !== false && this.#valueOf(trait, index);
      if (!value || others.length === 0) return 0;
      const isOdd =
        this.#shareLike(trait, index, others) < 0.35 &&
        (rarity === 1 || this.#shareLike(trait, index, this.#entries) <= rarity);
      return isOdd ? weights[place] : 0;
    });
  }

  #shareLike(trait: number, index: number, others: number[]): number {
    const value = this.#valueOf(trait, index);
    return share(others, (other) => other !== index && this.#valueOf(trait, other) === value);
  }

  #valueOf(trait: number, index: number): unknown {
    const [known = [], row] = [this.#values[trait], this.#rows[index]];
    known[index] ??= (row && TRAITS[trait]?.of(row, this.#file, this.#rows[index + 1])) || false;
    return known[index];
  }
}

function contextOf(rows: Candidate[], count: number, hasNames: boolean): Context {
  return {
    count,
    hasNames,
    words: quantile(
      rows.map(({ word }) => countWords(word)),
      rows.length < 20 ? 0.75 : 0.9,
    ),
    isHinted: most(rows, ({ hint }) => hint),
    hasColons:
      share(rows, ({ text, hint }) => hint && text.includes(":") && !text.trimEnd().endsWith(":")) > 1 / 3 ||
      share(rows, ({ text }) => text.endsWith(":")) > 4 / 5,
  };
}

/** Unless it has a hint in a file where most rows do. */
function standsAlone({ hint }: Candidate, { isHinted }: Context): boolean {
  return !isHinted || hint === "";
}

function mayBeNames(row: Candidate, file: Context): boolean {
  return (
    !file.hasNames &&
    !standsAlone(row, file) &&
    !row.marker &&
    (caseOf(row.word) === "lower") === (caseOf(row.hint) === "lower")
  );
}

function isShort({ cells }: Candidate): boolean {
  return cells.every((cell) => countWords(cell) < 3);
}

function namesColumn(row: Candidate): boolean {
  return !row.marker && isShort(row) && (row.hint ? row.cells.some(isColumnName) : meansWord(row.word));
}

function caseOf(word: string): string {
  return !/^\P{L}*\p{Lu}/u.test(word) ? "lower" : /\p{Ll}/u.test(word) ? "capital" : "upper";
}

/** "1" for any number, "a" for any letter, ">" for a quotation and "-" for any bullet. */
export function markerKind({ marker = "" }: Candidate): string {
  return (
    marker && (/\d/.test(marker) ? "1" : /^\(?\p{L}/u.test(marker) ? "a" : marker[0] === ">" ? ">" : "-")
  );
}

export function indentOf({ text }: Candidate): number {
  return text.search(/\S/);
}
