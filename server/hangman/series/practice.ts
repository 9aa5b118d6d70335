import { z } from "zod";
import { CHALLENGE_LIMITS } from "../../../shared/games/hangman/series/challenges.ts";
import { spellingOf, wordsLeft } from "../../../shared/games/hangman/series/series.ts";
import { type HangmanOptions, schemas } from "../../../shared/games/hangman/state.ts";
import type { WordList } from "../../../shared/games/hangman/words/word-list.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import { DAY_MS } from "../../../shared/time.ts";
import type { Clock } from "../../clock.ts";
import { digest } from "../../secrets.ts";
import { fromJson } from "../../store/json.ts";
import type { Records } from "../../store/records.ts";
import type { Library } from "../lists/library.ts";
import type { SeriesSource } from "../supplier.ts";
import { type Challenges, type FoundRun, playedWordsSchema, type StoredChallenge } from "./challenges.ts";

/** Longer than an idle room is kept. */
const LIFE_MS = 30 * DAY_MS;

const KEY = "practice";

/** Only its room reads it. `run` is the id of the run whose missed words it plays. */
const practiceSchema = z.object({
  startedAt: z.number(),
  run: z.string().optional(),
  played: playedWordsSchema,
});

type Practice = z.infer<typeof practiceSchema>;

/** A list, or the words missed in a challenge, as a series that nobody marks. After its last word it starts again. */
export function practiceSource(
  library: Library,
  challenges: Challenges,
  records: Records,
  clock: Clock,
): SeriesSource {
  const runIn = async ({ practice }: HangmanOptions, player: string): Promise<FoundRun | undefined> =>
    typeof practice === "string" ? challenges.runOf(practice, player) : undefined;
  const wordsOf = async (
    { practice, list }: HangmanOptions,
    { startedAt, run: id = "" }: Practice,
  ): Promise<WordList | undefined> => {
    if (typeof practice !== "string") return sampleOf(await library.listFor(list), startedAt);
    const [challenge, run] = await Promise.all([challenges.find(practice), challenges.findRun(practice, id)]);
    // The run may have been deleted, and begun again by another pupil.
    return challenge && run && run.startedAt <= startedAt ? missedWords(challenge, run) : undefined;
  };
  return {
    purposeOf: ({ options: { practice } }) =>
      typeof practice === "string" ? `practice:${practice}` : undefined,

    async admit(setup, player) {
      const { options } = setup;
      if (setup.public) return refuse("practice_only");
      const ticket = digest(JSON.stringify([player, setup.id]));
      if (typeof options.practice !== "string")
        return (await library.reserve(options.list))
          ? { ...setup, options: { ...options, ticket } }
          : refuse("no_such_list");
      const [challenge, run] = await Promise.all([challenges.find(options.practice), runIn(options, player)]);
      if (!challenge || !run || !missedWords(challenge, run)) return refuse("nothing_to_practise");
      const terms = schemas.options.parse({ ...challenge.options, practice: options.practice, ticket });
      // Deleting the pupil does not reach this room, so it holds no name.
      return { ...setup, name: undefined, options: terms };
    },

    hasBegun: async ({ options }, player) => (await runIn(options, player)) !== undefined,

    async prepare({ options }, player) {
      const now = clock.now();
      const practice: Practice = { startedAt: now, run: (await runIn(options, player))?.id, played: [] };
      const text = JSON.stringify(practice);
      await records.write([{ collection: collectionOf(options), key: KEY, text, expiresAt: now + LIFE_MS }]);
      return undefined;
    },

    async load(options) {
      const collection = collectionOf(options);
      const practice = fromJson(practiceSchema, await records.get(collection, KEY));
      const list = practice && (await wordsOf(options, practice));
      if (!practice || !list) return undefined;
      return {
        list,
        title: list.title,
        isSealed: false,
        played: wordsLeft(list.entries, practice.played).length > 0 ? practice.played : [],
        recordOf: (played) => ({ collection, key: KEY, value: { ...practice, played }, lifeMs: LIFE_MS }),
      };
    },
  };
}

function collectionOf({ ticket }: HangmanOptions): string {
  return `practice:${ticket}`;
}

function missedWords({ title, words }: StoredChallenge, run: FoundRun): WordList | undefined {
  const missed = new Set(run.words.filter(({ solved }) => !solved).map(spellingOf));
  const entries = words.filter((entry) => missed.has(spellingOf(entry)));
  return entries.length > 0 ? { title, entries } : undefined;
}

/** Of a list that is longer than any challenge, that many words from all through it. `seed` decides which. */
function sampleOf(list: WordList, seed: number): WordList {
  const [all, most] = [list.entries, CHALLENGE_LIMITS.words];
  if (all.length <= most) return list;
  const places = Array.from({ length: most }, (_, step) => Math.floor(seed + (step * all.length) / most));
  return { ...list, entries: places.flatMap((place) => all[place % all.length] ?? []) };
}
