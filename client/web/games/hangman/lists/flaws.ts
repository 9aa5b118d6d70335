import { t } from "@lingui/core/macro";
import type { EntryFlaw } from "../../../../../shared/games/hangman/words/entry-checks.ts";

/** Why a word cannot be played. */
export function flawTexts(): Record<EntryFlaw, string> {
  return {
    missing: t`The word is missing.`,
    garbled: t`Some letters are garbled. Type the word again.`,
    too_long: t`This is too long to play. Make it shorter.`,
    too_many_letters: t`This is too long to play. Make it shorter.`,
    too_few_letters: t`A word needs at least 2 letters.`,
    underscore: t`Take out the underscore. It would look like a blank.`,
    symbol: t`Use only letters, digits, spaces and punctuation.`,
    no_key: t`One of these letters has no key. Use Latin, Cyrillic or Greek letters.`,
    mixed_alphabets: t`These letters come from two alphabets. Keep to one.`,
  };
}
