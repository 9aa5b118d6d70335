import {
  type Columns,
  countWords,
  filled,
  type Job,
  MAX_COLUMNS,
  most,
  type Row,
  share,
  type Table,
} from "./table.ts";

/** "Word", in the languages whose alphabets can be played. */
const WORD =
  /^(words?|word ?list|w[oö]rt(er)?|vokabeln?|mots?|palabras?|palavras?|parol[ae]|woord(en)?|słow[oa]|slov[oa]|kelime(ler)?|слов[оа]|λέξ(η|εις))$/;

/** These name the words' column only in a row of column names: alone, each may well be a word to guess. */
const LIKE_WORD =
  /^((\p{L}+ )?(term|word)s?|words? to \w+|answers?|phrases?|entry|entries|vocab(ulary)?|spellings?|solution|front|begriff|lösung|terme|réponse|término|respuesta|термин|words? ?(\/|or) ?phrases?)$/u;

const HINT =
  /^(hints?|clues?|definitions?|meanings?|descriptions?|translations?|hinweise?|tipps?|bedeutung|übersetzung|indices?|définitions?|traduction|pistas?|definición|significado|traducción|dicas?|indizio|podpowiedź|ipucu|подсказк[аи]|определение|перевод|підказк[аи]|υπόδειξη)$/;

const LIKE_HINT =
  /^(questions?|frage|pregunta|back|notes?|(\p{L}+ )?sentences?|examples?|what it means|\p{L}+ (hint|clue|definition|meaning|translation)s?)$/u;

/** Columns that hold neither words nor hints. */
const OTHER =
  /^(#|id|no\.?|nr\.?|number|rank|level|difficulty|unit|week|lesson|chapter|page|tags?|type|pos|part of speech|gender|article|artikel|category|topic|theme|group|date|frequency|count)$/;

const LANGUAGE_CODES =
  "en es fr de ru el it pt nl pl cs tr uk sv da no fi hu ro la ca ar he hi ja ko zh vi th id".split(" ");
const NAMES_WITHIN_ROWS = 20;

let languages: Map<string, string> | undefined;

export function meansWord(cell: string): boolean {
  return WORD.test(nameOf(cell));
}

/** Whether a cell is hardly anything but the name of a column. */
export function isColumnName(cell: string): boolean {
  return meansWord(cell) || HINT.test(nameOf(cell));
}

export function namesOtherColumn(cell: string): boolean {
  return OTHER.test(nameOf(cell));
}

/** Whether a cell could name a column. */
export function isLabel(cell: string): boolean {
  return namesOtherColumn(cell) || namedColumns([cell]).some(Boolean);
}

/** The columns that these cells name. */
export function namedColumns(cells: string[]): Columns {
  const names = cells.slice(0, MAX_COLUMNS).map(nameOf);
  const find = (pattern: RegExp): number => names.findIndex((name) => pattern.test(name)) + 1;
  return [find(WORD) || find(LIKE_WORD) || find(/^name$/), find(HINT) || find(LIKE_HINT)];
}

/** Finds a row that surely names the columns, and gives a role to it, its repeats, and what stands above it. */
export function markColumnNames({ rows: all, kind }: Table, job: Job): Row | undefined {
  const declared = all.find(({ role }) => role === "names");
  if (declared || kind === "json" || kind === "anki") return declared;
  if (job.choices.header === false) return undefined;
  const rows = all.filter(({ role }) => !role);
  const wide = rows.slice(0, NAMES_WITHIN_ROWS).filter(({ cells }) => filled(cells).length > 1);
  const names = wide.find((row, index) => {
    const [cells, below] = [row.cells.slice(0, MAX_COLUMNS), wide.slice(index + 1)];
    const isFirst = index === 0 || row.blanksAbove > 0;
    if (row.marker || cells.some((cell) => countWords(cell) > 4)) return false;
    if (namedColumns(cells).every(Boolean)) return isFirst || cells.some(isColumnName);
    const headsNumbers = (cell: string, at: number): boolean =>
      (isLabel(cell) || /^\s*\p{Lu}\p{Ll}+\s*$/u.test(cell)) &&
      share(below, (other) => /^\s*[\d.]+\s*$/.test(other.cells[at] ?? "")) === 1;
    const isNamed =
      cells.filter(isColumnName).length === 1 &&
      cells.every((cell) => isLabel(cell) || /^\s*(\p{Lu}\S*)?\s*$/u.test(cell));
    return (
      isFirst &&
      (isNamed || cells.some(headsNumbers) || (namesLanguages(row) && !most(below, namesLanguages)))
    );
  });
  // Many rows above it are more likely to be entries than a title.
  const above = names && rows.slice(0, rows.indexOf(names));
  if (!above || above.length > 5) return undefined;
  for (const row of above) row.role = "heading";
  for (const row of rows) if (row.text === names.text) row.role = "names";
  return names;
}

/** As in "English: Spanish" or "Deutsch;Français". */
function namesLanguages({ cells }: Row): boolean {
  languages ??= new Map(
    LANGUAGE_CODES.slice(0, 14).flatMap((locale) => {
      const names = new Intl.DisplayNames(locale, { type: "language" });
      return LANGUAGE_CODES.flatMap((code): [string, string][] => [
        [code, code],
        [nameOf(names.of(code) ?? code), code],
      ]);
    }),
  );
  const codes = cells.slice(0, MAX_COLUMNS).flatMap((cell) => languages?.get(nameOf(cell)) ?? []);
  return new Set(codes).size > 1;
}

/** "**Hint (optional):**" is "hint". */
function nameOf(cell: string): string {
  const name = cell.trim().slice(0, 40).normalize("NFC").toLowerCase();
  return name
    .replace(/\(.*\)|["*:]/g, "")
    .replace("_", " ")
    .trim();
}
