export type Script = "latin" | "cyrillic" | "greek";

export const SCRIPTS: readonly Script[] = ["latin", "cyrillic", "greek"];

/** The plain keys of each script. Every letter of a playable word is revealed by one of them. */
export const ALPHABETS: Record<Script, readonly string[]> = {
  latin: [..."abcdefghijklmnopqrstuvwxyz"],
  cyrillic: [..."абвгґдђеєжзѕиіїйјклљмнњопрстћуфхцчџшщъыьэюя"],
  greek: [..."αβγδεζηθικλμνξοπρστυφχψω"],
};

/** How to type the letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_SPELLINGS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ı: "i",
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  ħ: "h",
  ŧ: "t",
  ς: "σ",
};

const SCRIPT_OF_KEY = new Map(
  SCRIPTS.flatMap((script) => ALPHABETS[script].map((key) => [key, script] as const)),
);

/** The script of a letter, unless no key reveals it. */
export function scriptOf(letter: string): Script | undefined {
  return SCRIPT_OF_KEY.get(plainSpelling(letter).charAt(0));
}

/** The text's cells: each letter with its accents, and each other character. Bound its length first. */
export function cellsOf(text: string): string[] {
  return text.normalize("NFC").match(/\p{L}\p{M}*|./gsu) ?? [];
}

/** The text's letters, each with its accents. */
export function lettersOf(text: string): string[] {
  return cellsOf(text).filter(isLetter);
}

/** Whether a cell is hidden until guessed. Unicode calls the Ukrainian apostrophe a letter, but no player does. */
export function isLetter(cell: string): boolean {
  return /^(?!\u02bc)\p{L}/u.test(cell);
}

/** A letter as typed on plain keys: é is "e" and ß is "ss". */
export function plainSpelling(letter: string): string {
  const lower = letter.toLowerCase();
  // й and ї look accented to Unicode, but are letters of their own.
  const [base = ""] = SCRIPT_OF_KEY.has(lower.charAt(0)) ? lower : lower.normalize("NFD");
  return PLAIN_SPELLINGS[base] ?? base;
}

/** The text's letters alone, as typed on plain keys: "Star-fruit" is "starfruit". */
export function plainLetters(text: string): string {
  return /^[a-z]*$/.test(text) ? text : lettersOf(text).map(plainSpelling).join("");
}
