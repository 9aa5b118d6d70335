import { withoutAnswer } from "../../shared/games/hangman/hint.ts";
import { listOfRun } from "../../shared/games/hangman/series/challenge.ts";
import type { Hangman } from "../../shared/games/hangman/types.ts";
import { hasWords } from "../../shared/games/hangman/words/languages.ts";
import { DEFAULT_LIST, isUpload } from "../../shared/games/hangman/words/word-list.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { pick } from "../../shared/random.ts";
import type { Sources, Supplier } from "../rooms/supplier.ts";
import { isPractice } from "./lists/library.ts";
import { Challenges, purposeOfRun } from "./series/challenges.ts";
import { DailyWords } from "./series/daily-words.ts";
import { findHomework, setupOfRun } from "./series/runs.ts";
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
        return refuse("malformed", undefined, 'Only the server gives the options "ticket" and "challenge".');
      if (options.daily) return dailyWords.admit(setup, player);
      if (isPublic && isUpload(options.list)) {
        return refuse("list_is_private");
      }
      if (await library.reserve(options.list)) return setup;
      return refuse("no_such_list");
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
      if (daily || challenge || isPractice(list)) return refuse("no_suggestions");
      const { entries, holdsHints } = await library.listFor(list);
      const { word, hint } = pick(entries, random);
      return hint && !isPublic && !holdsHints ? { word, hint: withoutAnswer(hint, word) } : { word };
    },
  };
}
