import { LRUCache } from "lru-cache";
import { z } from "zod";
import { DAY_MS, dateAt, datesInProgress } from "../../../shared/games/hangman/series/daily.ts";
import type { Series } from "../../../shared/games/hangman/series/series.ts";
import type { HangmanOptions } from "../../../shared/games/hangman/state.ts";
import { hasWords, type WordLanguage } from "../../../shared/games/hangman/words/languages.ts";
import { startingList, type WordList } from "../../../shared/games/hangman/words/word-list.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import { pick, type Random } from "../../../shared/random.ts";
import type { Clock } from "../../clock.ts";
import { digest } from "../../secrets.ts";
import { fromJson } from "../../store/json.ts";
import type { Records, RecordWrite } from "../../store/records.ts";
import { shippedLists } from "../lists/shipped.ts";
import type { HangmanSetup, SeriesSource } from "./series.ts";

/** How long a word is remembered, and so kept from coming again. */
const MEMORY_MS = 366 * DAY_MS;
const DAYS_CACHED = 32;

/** Longer than any date is in progress. */
const TRY_LIFE_MS = 3 * DAY_MS;

/** The collection of the tickets that have had their try at a date's word. */
const triesOn = (date: string): string => `daily-tries:${date}`;

/** One word of five letters or more: a shorter one is mostly luck. */
const FIT_FOR_A_DAY = /^\p{L}{5,}$/u;

const dailyWordSchema = z.object({ word: z.string(), hint: z.string().optional(), category: z.string() });

type DailyWord = z.infer<typeof dailyWordSchema>;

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
    if (!datesInProgress(this.#clock.now()).includes(daily)) {
      return refuse("not_today");
    }
    const ticket = digest(JSON.stringify([player, language, daily]));
    return (await this.#records.get(triesOn(daily), ticket)) === null
      ? { ...setup, options: { ...setup.options, ticket } }
      : refuse("one_try_a_day");
  }

  /** The try is noted, since leaving deletes the room that would show it. */
  async load({ daily = "", language = "en", ticket = "" }: HangmanOptions): Promise<Series | undefined> {
    if (!hasWords(language)) return undefined;
    return {
      list: await this.listFor(language, daily),
      isSealed: true,
      played: [],
      recordOf: ([word]) => ({
        collection: triesOn(daily),
        key: ticket,
        value: { solved: word?.solved },
        lifeMs: TRY_LIFE_MS,
      }),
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
    const { category, ...entry } = await this.#storedOrDrawn(language, date);
    const list = { title: category, entries: [entry], holdsHints: true };
    this.#days.set(key, list);
    return list;
  }

  async #storedOrDrawn(language: WordLanguage, date: string): Promise<DailyWord> {
    const collection = `daily-words:${language}`;
    const text =
      (await this.#records.get(collection, date)) ?? (await this.#draw(collection, language, date));
    const word = fromJson(dailyWordSchema, text);
    if (!word) throw new Error(`The stored word of ${date} cannot be read.`);
    return word;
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
