import { listOfRun } from "../../../shared/games/hangman/challenge.ts";
import { withoutAnswer } from "../../../shared/games/hangman/hint.ts";
import type { Hangman } from "../../../shared/games/hangman/types.ts";
import { pick } from "../../../shared/random.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { hasWords } from "../../../shared/words/languages.ts";
import { DEFAULT_LIST, isUpload } from "../../../shared/words/word-list.ts";
import { Challenges, purposeOfRun } from "../../challenges/challenges.ts";
import { isPractice } from "../../words/library.ts";
import { NO_SUGGESTIONS, type Sources, type Supplier } from "../supplier.ts";
import { DailyWords } from "./daily-words.ts";
import { findHomework, setupOfRun } from "./runs.ts";
import { thinkAside } from "./think-aside.ts";

/** Gives each Hangman room its word list, the day's word, or what is left of its challenge. */
export function hangmanSupplier({ library, store, clock, random }: Sources): Supplier<Hangman> {
  const dailyWords = new DailyWords(store.records, clock, random);
  const challenges = new Challenges(store.records, clock);
  return {
    hasChallenges: true,

    purposeOf({ challenge, options: { daily, language = "en" }, public: isPublic }) {
      if (isPublic) return undefined;
      return challenge ? purposeOfRun(challenge) : daily && `daily:${language}:${daily}`;
    },

    async admit(setup, player) {
      const { challenge, options, public: isPublic } = setup;
      if (challenge) return setupOfRun(challenges, challenge, setup, player);
      if ((options.ticket ?? options.challenge) !== undefined)
        return new Refusal(
          "invalid",
          "malformed",
          'Only the server gives the options "ticket" and "challenge".',
        );
      if (options.daily) return dailyWords.admit(setup, player);
      if (isPublic && isUpload(options.list)) {
        return new Refusal(
          "not_allowed",
          "list_is_private",
          "Your own word list can be used only in a private room.",
        );
      }
      if (await library.reserve(options.list)) return setup;
      return new Refusal(
        "invalid",
        "no_such_list",
        "This server has no such word list. Choose another, or upload it again.",
      );
    },

    prepare: async ({ name = "", options: { challenge, ticket } }) =>
      challenge && ticket ? challenges.startRun(challenge, ticket, name) : undefined,

    async supply({ list, daily, challenge, ticket, language = "en" }) {
      if (challenge && ticket) {
        // Nobody but the player guesses, so there is no need to wait for the language's dictionary.
        const words = await library.wordsFor(DEFAULT_LIST);
        const homework = await findHomework(challenges, challenge, ticket);
        return { ...words, list: listOfRun(homework), homework };
      }
      const words = await library.wordsFor(list, language);
      return daily && hasWords(language)
        ? { ...words, list: await dailyWords.listFor(language, daily) }
        : words;
    },

    think: thinkAside,

    async suggest({ list, daily, challenge }, isPublic) {
      if (daily || challenge || isPractice(list)) return NO_SUGGESTIONS;
      const { entries, holdsHints } = await library.listFor(list);
      const { word, hint } = pick(entries, random);
      return hint && !isPublic && !holdsHints ? { word, hint: withoutAnswer(hint, word) } : { word };
    },
  };
}
