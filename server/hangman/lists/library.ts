import { LRUCache } from "lru-cache";
import { nanoid } from "nanoid";
import { z } from "zod";
import type { Words } from "../../../shared/games/hangman/supplies.ts";
import type { Language } from "../../../shared/games/hangman/words/languages.ts";
import { DEFAULT_LIST, isUpload, type WordList } from "../../../shared/games/hangman/words/word-list.ts";
import type { ServerInfo } from "../../../shared/protocol/http.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import type { Clock } from "../../clock.ts";
import { LIMITS } from "../../limits.ts";
import { digest } from "../../secrets.ts";
import { fromJson } from "../../store/json.ts";
import { type Store, weightOf } from "../../store/store.ts";
import { Vocabulary } from "../dictionaries/vocabulary.ts";

const UPLOAD_LIFE_MS = 180 * 24 * 60 * 60 * 1_000;
const CACHED_BYTES = 32 * 1024 * 1024;

const storedListSchema = z.object({
  title: z.string(),
  entries: z.array(z.object({ word: z.string(), hint: z.string().optional() })).min(1),
});

/** Whether this is the name that pupils get. The uploader's own name cannot be worked out from it. */
export function isPractice(name: string): boolean {
  return isUpload(name) && name.startsWith("practice-");
}

function practiceName(name: string): string {
  return isPractice(name) ? name : `practice-${digest(name)}`;
}

/** The word lists that rooms draw from: the host's, held in memory, and players' uploads, held in the store. */
export class Library {
  readonly vocabulary: Vocabulary;
  readonly #hosted: ReadonlyMap<string, WordList>;
  readonly #uploads = new LRUCache<string, WordList>({ maxSize: CACHED_BYTES });
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #default: WordList;

  constructor(lists: ReadonlyMap<string, WordList>, store: Store, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
    this.#hosted = lists;
    this.vocabulary = new Vocabulary(lists.values());
    const fallback = this.#hosted.get(DEFAULT_LIST);
    if (!fallback) throw new Error(`The list "${DEFAULT_LIST}" is missing.`);
    this.#default = fallback;
  }

  get catalogue(): ServerInfo["lists"] {
    return [...this.#hosted].map(([name, list]) => ({
      name,
      title: list.title,
      size: list.entries.length,
      language: list.language,
    }));
  }

  /** The words for a room. The first room of a language waits for its dictionary. */
  async wordsFor(name: string, language?: Language): Promise<Words> {
    return this.vocabulary.wordsFor(await this.listFor(name), language);
  }

  /** A room's list. If it has gone since, the room carries on with the default one. */
  async listFor(name: string): Promise<WordList> {
    return this.#hosted.get(name) ?? (await this.#uploaded(name)) ?? this.#default;
  }

  /** Whether a new room can use the list. An upload then counts as played, and its life starts again. */
  async reserve(name: string): Promise<boolean> {
    if (this.#hosted.has(name)) return true;
    const now = this.#clock.now();
    return isUpload(name) && this.#store.renewList(practiceName(name), now, now + UPLOAD_LIFE_MS);
  }

  async upload(list: WordList): Promise<{ list: string; practice: string } | Refusal> {
    const name = `upload-${nanoid(22)}`;
    const [practice, now] = [practiceName(name), this.#clock.now()];
    const life = { now, expiresAt: now + UPLOAD_LIFE_MS, maxBytes: LIMITS.storedListBytes };
    if (await this.#store.saveList({ name: practice, text: JSON.stringify(list), ...life }))
      return { list: name, practice };
    return refuse("lists_full");
  }

  async #uploaded(name: string): Promise<WordList | undefined> {
    if (!isUpload(name)) return undefined;
    const key = practiceName(name);
    if (!this.#uploads.has(key)) {
      const text = (await this.#store.loadList(key, this.#clock.now())) ?? "";
      const list = fromJson(storedListSchema, text);
      if (list) this.#uploads.set(key, list, { size: weightOf(text) });
    }
    return this.#uploads.get(key);
  }
}
