import { withoutAnswer } from "../../../shared/games/hangman/hint.ts";
import type { Hangman } from "../../../shared/games/hangman/types.ts";
import { pick, type Random } from "../../../shared/random.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { isPractice, isUpload, type Library } from "../../words/library.ts";
import { NO_SUGGESTIONS, type Supplier } from "../supplier.ts";

/** Gives each Hangman room its word list. */
export function hangmanSupplier({
  library,
  random,
}: {
  library: Library;
  random: Random;
}): Supplier<Hangman> {
  return {
    async admit({ options, public: isPublic }) {
      if (isPublic && isUpload(options.list)) {
        return new Refusal("not_allowed", "Your own word list can be used only in a private room.");
      }
      if (await library.reserve(options.list)) return options;
      return new Refusal("invalid", "This server has no such word list. Choose another, or upload it again.");
    },

    supply: ({ list }) => library.wordsFor(list),

    async suggest({ list }, isPublic) {
      if (isPractice(list)) return NO_SUGGESTIONS;
      const { entries, holdsHints } = (await library.wordsFor(list)).list;
      const { word, hint } = pick(entries, random);
      return hint && !isPublic && !holdsHints ? { word, hint: withoutAnswer(hint, word) } : { word };
    },
  };
}
