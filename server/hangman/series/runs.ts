import { type Series, wordsLeft, wordsThatCount } from "../../../shared/games/hangman/series/series.ts";
import { schemas } from "../../../shared/games/hangman/state.ts";
import { CHALLENGE_LIMITS, type Challenge, type Run } from "../../../shared/protocol/challenges.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import type { Clock } from "../../clock.ts";
import type { Records } from "../../store/records.ts";
import { runRecord } from "../things.ts";
import { CHALLENGE_LIFE_MS, type Challenges, idOfRun, purposeOfRun } from "./challenges.ts";
import type { SeriesSource } from "./series.ts";

/** A challenge as a series. A player's result is their run, whose id is their ticket. */
export function challengeSource(challenges: Challenges, records: Records, clock: Clock): SeriesSource {
  const find = (code: string, id: string): Promise<[Challenge | undefined, Run | undefined]> =>
    Promise.all([challenges.find(code), challenges.findRun(code, id)]);
  return {
    purposeOf: ({ challenge = "" }) => purposeOfRun(challenge),

    async admit(setup, player) {
      const { challenge: code = "" } = setup;
      const id = idOfRun(code, player);
      const [challenge, run] = await find(code, id);
      if (!challenge) return refuse("no_such_challenge");
      if (run && wordsLeft(challenge.words, run.words).length === 0) return refuse("challenge_finished");
      return { ...setup, name: run ? run.name : setup.name, bot: "normal", ...termsOf(challenge, code, id) };
    },

    hasBegun: async ({ challenge = "" }, player) =>
      (await challenges.findRun(challenge, idOfRun(challenge, player))) !== undefined,

    async begin({ name = "", options: { challenge = "", ticket = "" } }, player) {
      const refusal = await challenges.startRun(challenge, ticket, name);
      if (!refusal) await records.write([runRecord(player, challenge, clock.now())]);
      return refusal;
    },

    async load({ challenge: code = "", ticket: id = "" }) {
      const [challenge, run] = await find(code, id);
      if (!challenge || !run) return undefined;
      const { title, words } = challenge;
      return {
        // A word that was sent by itself is from no list.
        list: { title: words.length > 1 ? title : "", entries: words },
        title,
        isSealed: false,
        terms: () => termsOf(challenge, code, id),
        played: run.words,
        recordOf(played) {
          // Corrections without end must not grow a run without end.
          const kept = played.length > 2 * CHALLENGE_LIMITS.words ? wordsThatCount(words, played) : played;
          const value = { ...run, words: kept };
          return { collection: code, key: id, value, lifeMs: CHALLENGE_LIFE_MS };
        },
      };
    },
  };
}

function termsOf(
  { options }: Challenge,
  code: string,
  ticket: string,
): ReturnType<NonNullable<Series["terms"]>> {
  return {
    options: schemas.options.parse({ ...options, solo: true, challenge: code, ticket }),
    turnSeconds: options?.turnSeconds,
  };
}
