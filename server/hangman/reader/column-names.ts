import type { Columns } from "./table.ts";

/** "Word", in the languages whose alphabets can be played. */
const WORD =
  /^(words?|word ?list|w[oö]rt(er)?|vokabeln?|mots?|palabras?|palavras?|parol[ae]|woord(en)?|słow[oa]|slov[oa]|kelime(ler)?|слов[оа]|λέξ(η|εις))$/;

/** These name the words' column only in a row of column names: alone, each may well be a word to guess. */
const LIKE_WORD =
  /^((\p{L}+ )?(term|word)s?|answers?|phrases?|entry|entries|vocab(ulary)?|spellings?|solution|front|begriff|lösung|terme|término|термин|words? ?(\/|or) ?phrases?)$/u;

const HINT =
  /^(hints?|clues?|definitions?|meanings?|descriptions?|translations?|hinweise?|tipps?|bedeutung|übersetzung|indices?|définitions?|traduction|pistas?|definición|significado|traducción|dicas?|indizio|podpowiedź|ipucu|подсказк[аи]|определение|перевод|підказк[аи]|υπόδειξη)$/;

const LIKE_HINT =
  /^(questions?|back|notes?|(\p{L}+ )?sentences?|examples?|\p{L}+ (hint|clue|definition)s?)$/u;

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
  const find = (pattern: RegExp): number => names.findIndex((name) => pattern.test(name)) + 1;
  return [find(WORD) || find(LIKE_WORD) || find(/^name$/), find(HINT) || find(LIKE_HINT)];
}

/** "**Hint (optional):**" is "hint". */
function nameOf(cell: string): string {
  const name = cell.trim().slice(0, 40).normalize("NFC").toLowerCase();
  return name.replace(/\(.*\)|["*:]/g, "").trim();
}
