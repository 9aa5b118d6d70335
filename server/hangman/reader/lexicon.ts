// The words that people head their lists and columns with.

import { type Columns, MAX_COLUMNS } from "./table.ts";

/** "Word", in the languages whose alphabets can be played. */
const WORD =
  /^(words?|word ?list|w[oö]rt(er)?|vokabeln?|mots?|palabras?|palavras?|parol[ae]|woord(en)?|słow[oa]|slov[oa]|kelime(ler)?|слов[оа]|λέξ(η|εις))$/;
const HINT =
  /^(hints?|clues?|definitions?|meanings?|descriptions?|translations?|hinweise?|tipps?|bedeutung|übersetzung|indices?|définitions?|traduction|pistas?|definición|significado|traducción|dicas?|indizio|podpowiedź|ipucu|подсказк[аи]|определение|перевод|підказк[аи]|υπόδειξη)$/;
/** These name a column only beside other names: alone, each may well be a word to guess. */
const LIKE_WORD =
  /^((\p{L}+ )?(term|word)s?|words? to \w+|answers?|phrases?|entry|entries|vocab(ulary)?|spellings?|solution|front|begriff|lösung|terme|réponse|término|respuesta|термин|words? ?(\/|or) ?phrases?)$/u;
const LIKE_HINT =
  /^(questions?|frage|pregunta|back|notes?|(\p{L}+ )?sentences?|examples?|synonyms?|what it means|\p{L}+ (hint|clue|definition|meaning|translation)s?)$/u;
const OTHER =
  /^(#|id|no\.?|nr\.?|number|rank|level|difficulty|unit|week|lesson|chapter|page|tags?|type|pos|part of speech|ipa|pronunciation|gender|article|artikel|category|topic|theme|group|date|frequency|count)$/;

export const TITLE =
  /\b(words|word ?list|spelling(s| list| test)|vo[ck]ab\p{L}*|homework|(autumn|spring|summer) term|wörter|mots|palabras)\b/iu;
export const NUMBERED_TITLE =
  /\b(week|day|unit[ée]?|lesson|year|grade|class|level|chapter|part|page|term|set|group|exercise|list[ae]?|woche|lektion|klasse|kapitel|semaine|leçon|semana|unidad|tema) ?\d/iu;
export const TOPIC =
  /^((animal|fruit|vegetable|colou?r|food|sport|job|verb|noun|adjective|shape|number|planet|instrument|bird|tree|flower|insect)s|fruit|food|countries|cities|clothes|easy|medium|hard|animales|frutas|colores|comida|países|animaux|couleurs|légumes|tiere|obst|gemüse|farben|länder|verben|животные|фрукты)$/;
export const TOTAL = /^((grand )?total|summe|gesamt)$/i;

/** Excel stores these words as false and true when they are typed in its own language. */
export const BOOLEANS = {
  en: ["false", "true"],
  es: ["falso", "verdadero"],
  fr: ["faux", "vrai"],
  de: ["falsch", "wahr"],
  ru: ["ложь", "истина"],
  el: ["ψευδές", "αληθές"],
};
export const BOOLEAN = new RegExp(`^(${Object.values(BOOLEANS).flat().join("|")})$`, "i");

const CODES = "en es fr de ru el it pt nl pl cs tr uk sv da fi hu ro la ca ar he hi ja ko zh vi".split(" ");
/** The codes of the commonest languages, and what those call each language. */
const LANGUAGE_NAMES = new Set(
  CODES.slice(0, 14).flatMap((locale) => {
    const names = new Intl.DisplayNames(locale, { type: "language" });
    return [locale, ...CODES.map((code) => nameOf(names.of(code) ?? code))];
  }),
);

/** "**Hint (optional):**" is "hint". */
export function nameOf(cell: string): string {
  const name = cell.trim().slice(0, 40).normalize("NFC").toLowerCase();
  return name
    .replace(/\(.*\)|<.*?>|["*:]/g, "")
    .replace(/[_-]/g, " ")
    .trim();
}

export function meansWord(cell: string): boolean {
  return WORD.test(nameOf(cell));
}

/** Whether a cell is hardly anything but the name of a column. */
export function isColumnName(cell: string): boolean {
  return meansWord(cell) || HINT.test(nameOf(cell));
}

/** The kind of column that a cell could name. Each language is a kind of its own. */
export function labelOf(cell: string): string | undefined {
  const name = nameOf(cell);
  if (WORD.test(name) || LIKE_WORD.test(name) || name === "name") return "word";
  if (HINT.test(name) || LIKE_HINT.test(name)) return "hint";
  return OTHER.test(name) ? "other" : LANGUAGE_NAMES.has(name) ? name : undefined;
}

export function isLanguage(cell: string): boolean {
  return LANGUAGE_NAMES.has(nameOf(cell));
}

export function namedColumns(cells: string[]): Columns {
  const names = cells.slice(0, MAX_COLUMNS).map(nameOf);
  const find = (pattern: RegExp): number => names.findIndex((name) => pattern.test(name)) + 1;
  return [find(WORD) || find(LIKE_WORD) || find(/^name$/), find(HINT) || find(LIKE_HINT)];
}

/** Whether these cells name the words and the hints beyond doubt. */
export function namesBoth(cells: string[]): boolean {
  return namedColumns(cells).every(Boolean) && cells.slice(0, MAX_COLUMNS).some(isColumnName);
}
