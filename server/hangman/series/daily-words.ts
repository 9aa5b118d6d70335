import { LRUCache } from "lru-cache";
import { z } from "zod";
import { type DailyResult, marksOf } from "../../../shared/games/hangman/player-data.ts";
import { dateAt, datesInProgress, hasPassed } from "../../../shared/games/hangman/series/daily.ts";
import type { Series } from "../../../shared/games/hangman/series/series.ts";
import type { HangmanOptions } from "../../../shared/games/hangman/state.ts";
import { startingList, type WordList } from "../../../shared/games/hangman/words/word-list.ts";
import { hasWords, WORD_LANGUAGES, type WordLanguage } from "../../../shared/languages.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import { pick, type Random } from "../../../shared/random.ts";
import { otherSeat } from "../../../shared/seat.ts";
import { DAY_MS } from "../../../shared/time.ts";
import type { Clock } from "../../clock.ts";
import { collectionOf, recordsUnder } from "../../players/records.ts";
import { digest } from "../../secrets.ts";
import { fromJson } from "../../store/json.ts";
import type { Records, RecordWrite } from "../../store/records.ts";
import { shippedLists } from "../lists/shipped.ts";
import type { HangmanSetup, SeriesSource } from "../supplier.ts";

/** How long a word is remembered, and so kept from coming again. */
const MEMORY_MS = 366 * DAY_MS;
const DAYS_CACHED = 32;

/** One word of five letters or more: a shorter one is mostly luck. */
const FIT_FOR_A_DAY = /^\p{L}{5,}$/u;

const dailyWordSchema = z.object({ word: z.string(), hint: z.string().optional(), category: z.string() });

type DailyWord = z.infer<typeof dailyWordSchema>;

/** Among a player's records, followed by a date and a language. */
const RESULT_KEY = "daily:";

export const dailyResultSchema = z.object({
  date: z.iso.date(),
  language: z.enum(WORD_LANGUAGES),
  solved: z.boolean(),
  word: z.string().max(240).optional(),
  misses: z.int().min(0).max(99),
  marks: z.string().max(200),
  hoursEast: z.number().optional(),
  isLate: z.boolean().optional(),
}) satisfies z.ZodType<DailyResult>;

export function dailyKey({ date, language }: { date: string; language: string }): string {
  return `${RESULT_KEY}${date}:${language}`;
}

/** The results among a player's records, the earliest first. */
export function dailyResultsIn(own: Map<string, string>): DailyResult[] {
  return recordsUnder(own, RESULT_KEY)
    .flatMap(([, text]) => fromJson(dailyResultSchema, text) ?? [])
    .sort((one, other) => one.date.localeCompare(other.date));
}

/** When two players are joined and both have a result for one day, the one that keeps a streak going is kept. */
export function keepsStreak(key: string, text: string): boolean {
  const result = key.startsWith(RESULT_KEY) ? fromJson(dailyResultSchema, text) : undefined;
  return result?.solved === true && !result.isLate;
}

/** What a language's daily word is drawn from: the words of its everyday lists that a ten-year-old knows. */
export function dailyPool(language: WordLanguage): DailyWord[] {
  const { easy = [], topics } = shippedLists().get(startingList(language)) ?? {};
  return easy
    .filter(({ word }) => FIT_FOR_A_DAY.test(word))
    .map((entry) => ({ ...entry, category: topics?.get(entry.word) ?? "" }));
}

/** Each day's word is drawn by lot when it is first wanted, and stored whole. The first node to store one decides. */
export class DailyWords implements SeriesSource {
  readonly #days = new LRUCache<string, WordList>({ max: DAYS_CACHED });
  readonly #records: Records;
  readonly #clock: Clock;
  readonly #random: Random;

  constructor(records: Records, clock: Clock, random: Random) {
    this.#records = records;
    this.#clock = clock;
    this.#random = random;
  }

  purposeOf({ options: { daily, language = "en" } }: HangmanSetup): string {
    return `daily:${language}:${daily}`;
  }

  async admit(setup: HangmanSetup, player: string): Promise<HangmanSetup | Refusal> {
    const { daily = "", language = "en" } = setup.options;
    if (setup.public) return refuse("daily_is_private");
    if (!hasWords(language)) return refuse("no_daily_word");
    if (!datesInProgress(this.#clock.now()).includes(daily)) return refuse("not_today");
    const ticket = ticketOf(player, language, daily);
    return (await this.hasBegun(setup, player))
      ? refuse("one_try_a_day")
      : { ...setup, options: { ...setup.options, ticket } };
  }

  /** Format 2 noted a try by its ticket, and not among the player's records. */
  async hasBegun({ options }: HangmanSetup, player: string): Promise<boolean> {
    const { daily: date = "", language = "en" } = options;
    if ((await this.#records.get(collectionOf(player), dailyKey({ date, language }))) !== null) return true;
    return (await this.#records.get(`daily-tries:${date}`, ticketOf(player, language, date))) !== null;
  }

  async load(options: HangmanOptions): Promise<Series | undefined> {
    const { daily: date = "", language = "en", attempts, hoursEast } = options;
    if (!hasWords(language)) return undefined;
    return {
      list: await this.listFor(language, date),
      isSealed: true,
      played: [],
      recordOf: (_played, word) => {
        const value: DailyResult = {
          date,
          language,
          solved: word.solved,
          word: word.word,
          misses: attempts - word.remaining,
          marks: marksOf(word),
          hoursEast,
          isLate: hasPassed(date, this.#clock.now(), hoursEast) || undefined,
        };
        return { seat: otherSeat(word.setter), key: dailyKey(value), value };
      },
    };
  }

  /** The date's word, as a list of one that has its category for a title. */
  async listFor(language: WordLanguage, date: string): Promise<WordList> {
    const key = `${language}:${date}`;
    const cached = this.#days.get(key);
    if (cached) return cached;
    // Dates are drawn in order, or two nodes could draw one word for two dates at once.
    for (const earlier of datesInProgress(this.#clock.now())) {
      if (earlier < date) await this.listFor(language, earlier);
    }
    const collection = `daily-words:${language}`;
    const text =
      (await this.#records.get(collection, date)) ?? (await this.#draw(collection, language, date));
    const stored = fromJson(dailyWordSchema, text);
    if (!stored) throw new Error(`The stored word of ${date} cannot be read.`);
    const { category, ...entry } = stored;
    const list = { title: category, entries: [entry], holdsHints: true };
    this.#days.set(key, list);
    return list;
  }

  async #draw(collection: string, language: WordLanguage, date: string): Promise<string> {
    const oldest = dateAt(Date.parse(date) - MEMORY_MS);
    const used = new Set<string | undefined>();
    const forgotten: RecordWrite[] = [];
    for (const [day, text] of await this.#records.list(collection)) {
      if (day < oldest) forgotten.push({ collection, key: day, text: null });
      else used.add(fromJson(dailyWordSchema, text)?.word);
    }
    const fresh = dailyPool(language).filter(({ word }) => !used.has(word));
    const text = JSON.stringify(pick(fresh, this.#random));
    // A date is in progress somewhere for a little over two days.
    const expiresAt = Date.parse(date) + MEMORY_MS + 2 * DAY_MS;
    await this.#records.write([{ collection, key: date, text, expiresAt, expects: null }, ...forgotten]);
    return (await this.#records.get(collection, date)) ?? "";
  }
}

function ticketOf(player: string, language: string, date: string): string {
  return digest(JSON.stringify([player, language, date]));
}
