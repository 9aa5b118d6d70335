import { withoutAnswer } from "../../../shared/games/hangman/hint.ts";
import type { Hangman } from "../../../shared/games/hangman/types.ts";
import { pick } from "../../../shared/random.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { hasWords } from "../../../shared/words/languages.ts";
import { isUpload } from "../../../shared/words/word-list.ts";
import { isPractice } from "../../words/library.ts";
import { NO_SUGGESTIONS, type Sources, type Supplier } from "../supplier.ts";
import { DailyWords } from "./daily-words.ts";

/** Gives each Hangman room its word list, or the day's word. */
export function hangmanSupplier({ library, store, clock, random }: Sources): Supplier<Hangman> {
  const dailyWords = new DailyWords(store.records, clock, random);
  return {
    purposeOf: ({ options: { daily, language = "en" }, public: isPublic }) =>
      daily && !isPublic ? `daily:${language}:${daily}` : undefined,

    async admit(setup, player) {
      const { options, public: isPublic } = setup;
      if (options.ticket !== undefined)
        return new Refusal("invalid", "malformed", 'Only the server gives a "ticket".');
      if (options.daily) return dailyWords.admit(setup, player);
      if (isPublic && isUpload(options.list)) {
        return new Refusal(
          "not_allowed",
          "list_is_private",
          "Your own word list can be used only in a private room.",
        );
      }
      if (await library.reserve(options.list)) return options;
      return new Refusal(
        "invalid",
        "no_such_list",
        "This server has no such word list. Choose another, or upload it again.",
      );
    },

    async supply({ list, daily, language = "en" }) {
      const words = await library.wordsFor(list, language);
      return daily && hasWords(language)
        ? { ...words, list: await dailyWords.listFor(language, daily) }
        : words;
    },

    async suggest({ list, daily }, isPublic) {
      if (daily || isPractice(list)) return NO_SUGGESTIONS;
      const { entries, holdsHints } = await library.listFor(list);
      const { word, hint } = pick(entries, random);
      return hint && !isPublic && !holdsHints ? { word, hint: withoutAnswer(hint, word) } : { word };
    },
  };
}
