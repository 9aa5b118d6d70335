// A line is odd when it has a trait that its neighbours lack. Each trait has a weight, and their sum decides: a
// slightly odd line stays a word and is asked about, an odder one is left out and asked about, and a plain heading
// is left out and reported.

import { entryFlawOf } from "../../../shared/games/hangman/words/entry-checks.ts";
import type { ReadLine } from "../../../shared/games/hangman/words/reading.ts";
import { isColumnName, isLabel, meansWord } from "./column-names.ts";
import { type Candidate, countWords, most, quantile, sampleOf, share } from "./table.ts";

const [ODD, LIKELY_HEADING, SURE_HEADING] = [1, 2, 3];
const NEIGHBOURS = 8;
const NUMBERED_TITLE =
  /\b(week|unit[ée]?|lesson|year|grade|class|level|chapter|part|page|term|set|exercise|list[ae]?|woche|lektion|klasse|kapitel|semaine|leçon|semana|unidad|tema) ?\d/iu;
const TITLE = /\b(words|word ?list|spelling(s| list| test)|vo[ck]ab\p{L}*|homework|wörter|mots|palabras)\b/iu;

export type Verdict = Pick<ReadLine, "fate" | "question" | "cause">;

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
  { of: (row, _, next) => !row.marker && !next?.gap && /^\D?1\D/.test(next?.marker ?? ""), weights: [1, 2] },
  { of: (row) => row.isAside && row, weights: [2, 2] },
  { of: ({ font }) => font, weights: [1, 1] },
  { of: ({ font, marker }) => !marker && font, weights: [1, 0] },
  { of: ({ text }) => /^\S/.test(text), weights: [1, 0] },
  { of: ({ gap }, _, next) => gap > 20 && !next, weights: [2, 0] },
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
    of: ({ text }) => !/\d/.test(text),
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

/** The verdict on each row that is not plainly a word. `header` is the owner's answer about the first of them. */
export function judge(
  all: Candidate[],
  hasNames: boolean,
  header: boolean | undefined,
): Map<Candidate, Verdict> {
  const verdicts = hintRows(all);
  const rows = all.filter((row) => !verdicts.has(row));
  const usualGap = quantile(
    sampleOf(rows.slice(1)).map(({ gap }) => gap),
    0.3,
  );
  const isAfterGap = (index: number): boolean => (rows[index]?.gap ?? 0) > usualGap;
  const startsBlock = (index: number): boolean =>
    index === 0 || isAfterGap(index) || !!rows[index]?.isUnderHeading;
  const inner = [...rows.keys()].filter((index) => !startsBlock(index));
  const usual = sampleOf(inner.length > 1 ? inner : [...rows.keys()].slice(1));
  const file = contextOf(
    usual.flatMap((index) => rows[index] ?? []),
    rows.length,
    hasNames,
  );
  const values = TRAITS.map(() => new Array<unknown>(rows.length));

  /** The weight of each trait in which a row differs from most of these others. */
  const weigh = (index: number, row: Candidate, others: number[], place: 0 | 1): number[] =>
    TRAITS.map(({ of, only, weights, rarity = place ? 1 / 4 : 1 }, trait) => {
      if (!weights[place] || others.length === 0 || only?.(row, file) === false) return 0;
      const known = values[trait] ?? [];
      const valueAt = (at: number): unknown =>
        (known[at] ??= of(rows[at] ?? row, file, rows[at + 1]) || false);
      const isSame = (other: number): boolean => other !== index && valueAt(other) === valueAt(index);
      return valueAt(index) && share(others, isSame) < 0.35 && share(usual, isSame) <= rarity
        ? weights[place]
        : 0;
    });
  /** The rows beneath, up to the end of a block, or else the file's last entries. */
  const beneath = (index: number): number[] => {
    const found: number[] = [];
    for (let at = index + 1; at < Math.min(rows.length, index + NEIGHBOURS); at++)
      if (!startsBlock(at)) found.push(at);
      else if (found.length > 1) break;
    return found.length > 1 ? found : usual.slice(-NEIGHBOURS).filter((other) => other !== index);
  };

  /** The shapes of the odd rows that opened blocks. A later row of such a shape opens one too. */
  const headingShapes = new Set<string>();
  let [isTop, answer] = [true, header];
  for (const [index, row] of rows.entries()) {
    const [above, below] = [rows[index - 1], rows[index + 1]];
    const last = above && verdicts.get(above);
    const opens = startsBlock(index) || (last !== undefined && last.fate !== "hint");
    const opening = opens || headingShapes.size > 0 ? weigh(index, row, beneath(index), 0) : [];
    const isApart =
      opens &&
      (standsAlone(row, file) || (index === 0 && !hasNames)) &&
      isAfterGap(below ? index + 1 : index);
    const shape = `${opening} ${isApart}`;
    const isKnown = headingShapes.has(shape);
    let weight = sum(
      opens || isKnown ? opening : weigh(index, row, [index - 1, below ? index + 1 : index - 1], 1),
    );
    // Blank lines are scattered through many lists, so further down they only add to another difference.
    if (isApart && (isTop || isKnown || weight > 0)) weight += ODD;
    if (row.line === above?.line || row.line === below?.line) weight = 0;
    if (opens && weight > 0) headingShapes.add(shape);
    // One of several items with the same bullet is at most slightly odd.
    const isSibling = (other?: Candidate): boolean =>
      !!other &&
      markerKind(other) === markerKind(row) &&
      indentOf(other) === indentOf(row) &&
      Math.abs(other.line - row.line) === 1;
    if (row.marker && !row.text.endsWith(":") && [above, below].some(isSibling))
      weight = Math.min(weight, ODD);
    // A run of odd rows is asked about as a whole.
    if (last?.question === "odd_heading" && !startsBlock(index)) weight = Math.min(weight, LIKELY_HEADING);
    if (isTop && header !== undefined && (weight < SURE_HEADING || !header)) {
      const isHeading = header
        ? weight >= LIKELY_HEADING || (answer && (weight > 0 || index === 0))
        : weight >= SURE_HEADING && file.isHinted && !row.hint;
      [weight, answer] = [isHeading ? SURE_HEADING : 0, undefined];
    }
    const isWrapped =
      !opens && above?.hint && !row.hint && (above.marker ? !row.marker : indentOf(row) > indentOf(above));
    const verdict =
      weight > 0 &&
      (isWrapped ? ({ fate: "hint", question: "odd_hint" } as const) : verdictOf(weight, row, opens));
    if (verdict) verdicts.set(row, verdict);
    else isTop = false;
  }
  return verdicts;
}

function verdictOf(weight: number, { word, marker }: Candidate, opens: boolean): Verdict | undefined {
  const isPlayable = !entryFlawOf(word);
  if (
    weight >= SURE_HEADING ||
    (opens && !isPlayable && !(marker && weight === ODD) && /\p{L}{2}/u.test(word))
  )
    return { fate: "heading" };
  if (!isPlayable) return undefined;
  return weight === ODD
    ? { fate: "word", question: "odd_word" }
    : { fate: "heading", question: "odd_heading" };
}

/** Rows that are the hints of the rows above them: quotations, or longer lines that alternate with the words. */
function hintRows(rows: Candidate[]): Map<Candidate, Verdict> {
  const [quoted, longer] = [new Map<Candidate, Verdict>(), new Map<Candidate, Verdict>()];
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    if (!above || row.text.trimEnd().endsWith(":")) continue;
    const extraWords = above.hint || longer.has(above) ? -1 : countWords(row.word) - countWords(above.word);
    if (markerKind(row) === ">" && (markerKind(above) !== ">" || quoted.has(above)))
      quoted.set(row, { fate: "hint" });
    else if (indentOf(row) > indentOf(above) && extraWords > 0) longer.set(row, { fate: "hint" });
    else if (!row.marker && !row.hint && extraWords > 1)
      longer.set(row, { fate: "hint", question: "odd_hint" });
  }
  if (longer.size > 1 && longer.size >= 0.4 * rows.length) return longer;
  return quoted.size > 0.7 * rows.length ? new Map() : quoted;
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

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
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
function markerKind({ marker = "" }: Candidate): string {
  return (
    marker && (/\d/.test(marker) ? "1" : /^\(?\p{L}/u.test(marker) ? "a" : marker[0] === ">" ? ">" : "-")
  );
}

function indentOf({ text }: Candidate): number {
  return text.search(/\S/);
}
