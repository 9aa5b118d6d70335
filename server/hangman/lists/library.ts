import { LRUCache } from "lru-cache";
import { nanoid } from "nanoid";
import { z } from "zod";
import type { Words } from "../../../shared/games/hangman/game.ts";
import { DEFAULT_LIST, isUpload, type WordList } from "../../../shared/games/hangman/words/word-list.ts";
import type { Language } from "../../../shared/languages.ts";
import type { ServerInfo } from "../../../shared/protocol/http.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import { DAY_MS } from "../../../shared/time.ts";
import type { Clock } from "../../clock.ts";
import { LIMITS } from "../../limits.ts";
import { digest } from "../../secrets.ts";
import { fromJson } from "../../store/json.ts";
import type { Pool, Records } from "../../store/records.ts";
import { Vocabulary } from "../dictionaries/vocabulary.ts";

/** A list in use is renewed once a day. The extra day keeps it for as long as the room that last used it. */
const UPLOAD_LIFE_MS = (180 + 1) * DAY_MS;
const CACHED_BYTES = 4 * 1024 * 1024;

/** Weighed in bytes. */
const UPLOADS: Pool = { name: "lists", capacity: LIMITS.storedListBytes, dropsUnused: true };

/** An upload is a collection with the list under one key. Each use writes the other. */
const [LIST, PLAYED] = ["list", "played"];

const storedListSchema = z.object({
  title: z.string(),
  entries: z.array(z.object({ word: z.string(), hint: z.string().optional() })).min(1),
});

/** The `list` option for an upload's owner, and the one for pupils. */
export interface UploadNames {
  list: string;
  practice: string;
}

/** Whether this is the name that pupils get. The uploader's own name cannot be worked out from it. */
export function isPractice(name: string): boolean {
  return isUpload(name) && name.startsWith("practice-");
}

function practiceName(name: string): string {
  return isPractice(name) ? name : `practice-${digest(name)}`;
}

function collectionOf(name: string): string {
  return `list:${practiceName(name)}`;
}

/** The bytes that a list is counted as. Even the shortest takes some room. */
function weightOf(text: string): number {
  return Math.max(4_096, Buffer.byteLength(text));
}

/** The word lists that rooms draw from: the host's, held in memory, and players' uploads, held in the store. */
export class Library {
  readonly vocabulary: Vocabulary;
  readonly #hosted: ReadonlyMap<string, WordList>;
  readonly #uploads = new LRUCache<string, { list: WordList; readAt: number }>({ maxSize: CACHED_BYTES });
  readonly #records: Records;
  readonly #clock: Clock;
  readonly #default: WordList;

  constructor(lists: ReadonlyMap<string, WordList>, records: Records, clock: Clock) {
    this.#records = records;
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

  /** A room's list. If the host has taken it away since, the room carries on with the default one. */
  async listFor(name: string): Promise<WordList> {
    return this.#hosted.get(name) ?? (await this.#uploaded(name)) ?? this.#default;
  }

  /** Whether a new room can use the list. An upload then counts as played, and its life starts again. */
  async reserve(name: string): Promise<boolean> {
    if (this.#hosted.has(name)) return true;
    const expiresAt = this.#clock.now() + UPLOAD_LIFE_MS;
    return (
      isUpload(name) &&
      this.#records.write([
        { collection: collectionOf(name), key: PLAYED, text: "1", expiresAt, needs: LIST },
      ])
    );
  }

  async upload(list: WordList): Promise<UploadNames | Refusal> {
    const name = `upload-${nanoid(22)}`;
    const [text, now] = [JSON.stringify(list), this.#clock.now()];
    const record = { collection: collectionOf(name), key: LIST, text, expiresAt: now + UPLOAD_LIFE_MS };
    const outcome = await this.#records.writeInPool([record], UPLOADS, weightOf(text), now);
    return outcome === "written" ? { list: name, practice: practiceName(name) } : refuse("lists_full");
  }

  async #uploaded(name: string): Promise<WordList | undefined> {
    if (!isUpload(name)) return undefined;
    const key = collectionOf(name);
    const [cached, now] = [this.#uploads.get(key), this.#clock.now()];
    if (cached && now - cached.readAt < DAY_MS) return cached.list;
    const text = (await this.#records.get(key, LIST)) ?? "";
    const list = fromJson(storedListSchema, text);
    if (!list) return undefined;
    await this.reserve(name);
    this.#uploads.set(key, { list, readAt: now }, { size: weightOf(text) });
    return list;
  }
}
