/** "Word", in the languages whose alphabets can be played. */
const WORD =
  /^(words?|word ?list|w[oö]rt(er)?|mots?|palabras?|palavras?|parol[ae]|woord(en)?|słow[oa]|slov[oa]|kelime(ler)?|слов[оа]|λέξ(η|εις))$/;

/** These name the words' column only in a row of column names: alone, each may well be a word to guess. */
const LIKE_WORD =
  /^(terms?|answers?|phrases?|entry|entries|vocab(ulary)?|spellings?|solution|front|name|begriff|lösung|(\p{L}+ )words?|words? ?(\/|or) ?phrases?)$/u;

const HINT =
  /^(hints?|clues?|definitions?|meanings?|descriptions?|translations?|hinweise?|tipps?|bedeutung|indices?|définitions?|pistas?|definición|dicas?|indizio|podpowiedź|ipucu|подсказк[аи]|підказк[аи]|υπόδειξη)$/;

const LIKE_HINT = /^(questions?|back|notes?|(\p{L}+ )(hints?|clues?))$/u;

const MAX_NAME_LENGTH = 40;

/** Where the words and hints are. -1 is no column. */
export interface Columns {
  word: number;
  hint: number;
}

export function meansWord(cell: string): boolean {
  return WORD.test(nameOf(cell));
}

/** Whether a cell is hardly anything but the name of a column. */
export function isColumnName(cell: string): boolean {
  return meansWord(cell) || HINT.test(nameOf(cell));
}

/** The columns that these cells name. */
export function namedColumns(cells: string[]): Columns {
  const names = cells.map(nameOf);
  const find = (...patterns: RegExp[]): number =>
    patterns.map((pattern) => names.findIndex((name) => pattern.test(name))).find((at) => at >= 0) ?? -1;
  return { word: find(WORD, LIKE_WORD), hint: find(HINT, LIKE_HINT) };
}

/** "**Hint (optional):**" is "hint". */
function nameOf(cell: string): string {
  const name = cell.trim().slice(0, MAX_NAME_LENGTH).normalize("NFC").toLowerCase();
  return name.replace(/\(.*\)|["*:]/g, "").trim();
}
