import { CHALLENGE_LIMITS } from "../../../shared/games/hangman/series/challenges.ts";
import {
  type HomeworkTerms,
  wordsLeft,
  wordsThatCount,
} from "../../../shared/games/hangman/series/series.ts";
import { schemas } from "../../../shared/games/hangman/state.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import type { LastingRecord } from "../../../shared/room/game.ts";
import type { Clock } from "../../clock.ts";
import { suitsMarkBook } from "../../manners/rude-words.ts";
import type { SeriesSource } from "../supplier.ts";
import {
  CHALLENGE_LIFE_MS,
  type Challenges,
  idOfRun,
  pickUpOf,
  purposeOfRun,
  type StoredChallenge,
  type StoredRun,
} from "./challenges.ts";

/** A challenge as a series. A player's result is their run, whose id is their ticket and their room's alias. */
export function homeworkSource(challenges: Challenges, clock: Clock): SeriesSource {
  const isClosed = (challenge: StoredChallenge): boolean => challenges.closingOf(challenge).isClosed === true;
  const termsOf = (challenge: StoredChallenge, code: string, ticket: string): HomeworkTerms => ({
    options: schemas.options.parse({ ...challenge.options, solo: true, challenge: code, ticket }),
    // No clock runs while nobody may guess.
    turnSeconds: isClosed(challenge) ? undefined : challenge.options?.turnSeconds,
  });
  return {
    purposeOf: ({ challenge = "" }) => purposeOfRun(challenge),

    async aliasFor({ challenge: code = "" }, player) {
      const challenge = await challenges.find(code);
      if (challenge && isClosed(challenge)) return refuse("challenge_closed");
      return (await challenges.runOf(code, player))?.id;
    },

    async admit(setup, player) {
      const { challenge: code = "" } = setup;
      const [challenge, run] = await Promise.all([challenges.find(code), challenges.runOf(code, player)]);
      if (!challenge) return refuse("no_such_challenge");
      // Refused rather than replaced, or the teacher could not tell whose result it is.
      if (!run && setup.name && !suitsMarkBook(setup.name)) return refuse("rude_name");
      if (run && wordsLeft(challenge.words, run.words).length === 0) return refuse("challenge_finished");
      const terms = termsOf(challenge, code, run?.id ?? idOfRun(code, player));
      return { ...setup, name: run ? run.name : setup.name, bot: "normal", ...terms };
    },

    hasBegun: async ({ challenge = "" }, player) => (await challenges.runOf(challenge, player)) !== undefined,

    prepare: async ({ name = "", options: { challenge = "", ticket } }, player) =>
      ticket === idOfRun(challenge, player) ? challenges.startRun(challenge, player, name) : undefined,

    async load({ challenge: code = "", ticket = "" }) {
      const [challenge, found] = await Promise.all([challenges.find(code), challenges.findRun(code, ticket)]);
      if (!challenge || !found) return undefined;
      const { id, ...run } = found;
      const { title, words } = challenge;
      const recordWith = (some: Partial<StoredRun>): LastingRecord => ({
        collection: code,
        key: id,
        value: { ...run, ...some },
        lifeMs: CHALLENGE_LIFE_MS,
      });
      return {
        // A single word shows no category.
        list: { title: words.length > 1 ? title : "", entries: words },
        title,
        isSealed: false,
        played: run.words,
        recordOf(played) {
          // Words that corrections have taken out are kept, but only up to a bound.
          const kept = played.length > 2 * CHALLENGE_LIMITS.words ? wordsThatCount(words, played) : played;
          return recordWith({ words: kept, playedAt: clock.now(), begun: undefined });
        },
        homework: {
          isClosed: isClosed(challenge),
          terms: () => termsOf(challenge, code, id),
          pickUp: () => pickUpOf(found),
          begun: run.begun,
          recordOfBegun: (begun) => recordWith({ begun }),
        },
      };
    },
  };
}
