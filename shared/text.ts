export const MAX_NAME_LENGTH = 24;
export const MAX_HINT_LENGTH = 100;
export const MAX_CHAT_LENGTH = 300;
export const MAX_WORD_LENGTH = 60;
export const MIN_WORD_LETTERS = 2;
export const MAX_WORD_LETTERS = 40;

/** Controls, line breaks, direction overrides and half characters: what could disturb the text around them. */
const DISTURBING = /[\p{Cc}\p{Cs}\s\u202a-\u202e\u2066-\u2069]+/gu;

/** Text that draws nothing: spaces, zero-width characters, fillers, the braille blank, and accents with no letter. */
const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800]*$/u;

/** The most UTF-16 units that normalising can make into one character. */
const UNITS_PER_CHARACTER = 4;

/** The longest word with its accents typed apart. Longer text is never normalised, which can take quadratic time. */
export const MAX_TYPED_LENGTH = UNITS_PER_CHARACTER * MAX_WORD_LENGTH;

/** Whether text is too long however it is tidied. Ask before `plainLine`, since normalising can take quadratic time. */
export function isOverlong(text: string, maxLength: number): boolean {
  const most = UNITS_PER_CHARACTER * maxLength;
  return text.length > most && text.replace(DISTURBING, " ").trim().length > most;
}

/** Someone's text as one plain line. */
export function plainLine(text: string): string {
  return text.replace(DISTURBING, " ").trim().normalize("NFC");
}

/** Whether there is anything in the text to see. */
export function isVisible(text: string): boolean {
  return !INVISIBLE.test(text);
}

/** The length in code points, which is how every limit on text is counted. */
export function lengthOf(text: string): number {
  return [...text].length;
}
