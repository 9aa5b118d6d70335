import { z } from "zod";
import type { ListSummary, SavedList } from "../../../shared/games/hangman/player-data.ts";
import { entryFlawOf, Repeats } from "../../../shared/games/hangman/words/entry-checks.ts";
import { type Entry, shortened } from "../../../shared/games/hangman/words/word-list.ts";
import { LANGUAGES } from "../../../shared/languages.ts";
import { MAX_TITLE_LENGTH, MAX_UPLOAD_BYTES, MAX_UPLOAD_ENTRIES } from "../../../shared/protocol/http.ts";
import { PLAYER_LIMITS } from "../../../shared/protocol/player.ts";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import { MAX_HINT_LENGTH, plainLine } from "../../../shared/text.ts";
import type { Clock } from "../../clock.ts";
import {
  collectionOf,
  deletionOf,
  KEY,
  PLAYER_LIFE_MS,
  playerRecord,
  recordsUnder,
} from "../../players/records.ts";
import { fromJson } from "../../store/json.ts";
import type { Pool, Records } from "../../store/records.ts";
import type { Library, UploadNames } from "./library.ts";

/** A list's entries are a collection of their own. Its owner's record of it holds the rest. */
const ENTRIES = { prefix: "saved-list:", key: "entries" };

/** Weighed in bytes. Nobody's list makes way for another's. */
const SAVED_LISTS: Pool = { name: "saved-lists", capacity: 1024 * 1024 * 1024, dropsUnused: false };
const LEAST_BYTES = 4_096;

/** A cell is kept as it was typed, so that it can be put right later. Only its length is bounded. */
const cell = z.string().max(1_000);
const entriesSchema = z.array(z.object({ word: cell, hint: cell.optional() }));
const detailsSchema = z.object({
  version: z.int().nonnegative(),
  title: cell,
  language: z.enum(LANGUAGES),
  exact: z.boolean(),
});

export const savedListSchema = detailsSchema.extend({
  id: z.string().regex(/^[\w-]{12,64}$/, "must be 12 to 64 characters of A-Za-z0-9_-"),
  entries: entriesSchema.max(2 * MAX_UPLOAD_ENTRIES, `must be at most ${2 * MAX_UPLOAD_ENTRIES} rows`),
}) satisfies z.ZodType<SavedList>;

const summarySchema = detailsSchema.extend({
  size: z.int(),
  bytes: z.int(),
  madeAt: z.number(),
  /** The copy that rooms play from, once this version has been played. */
  copy: z.object({ list: z.string(), practice: z.string() }).optional(),
});

type Summary = z.infer<typeof summarySchema>;

/** The lists among a player's records, newest first. */
export function listsIn(own: ReadonlyMap<string, string>): (ListSummary & { bytes: number })[] {
  return recordsUnder(own, KEY.owns + ENTRIES.prefix)
    .flatMap(([id, text]) => {
      const summary = fromJson(summarySchema.omit({ copy: true }), text);
      return summary ? { id, ...summary } : [];
    })
    .sort((one, other) => other.madeAt - one.madeAt);
}

/** The word lists that players keep and edit. Each method takes the id of the player who asks. */
export class SavedLists {
  readonly #records: Records;
  readonly #clock: Clock;
  readonly #library: Library;

  constructor(records: Records, clock: Clock, library: Library) {
    this.#records = records;
    this.#clock = clock;
    this.#library = library;
  }

  async find(player: string, id: string): Promise<SavedList | undefined> {
    const [, summary] = await this.#summaryOf(player, id);
    const entries =
      summary && fromJson(entriesSchema, await this.#records.get(ENTRIES.prefix + id, ENTRIES.key));
    if (!summary || !entries) return undefined;
    const { version, title, language, exact } = summary;
    return { id, version, title, language, exact, entries };
  }

  /** Saves the next version, unless another device has. A save that is sent twice gets the same answer. */
  async save(player: string, list: SavedList): Promise<{ version: number } | Refusal> {
    const { id, entries, ...details } = list;
    const [stored, before] = await this.#summaryOf(player, id);
    if ((before?.version ?? 0) !== list.version) return this.#refuseUnlessSaved(player, list);
    const [text, now] = [JSON.stringify(entries), this.#clock.now()];
    const bytes = Math.max(LEAST_BYTES, Buffer.byteLength(text));
    if (bytes > (before?.bytes ?? 0) && !(await this.#hasRoom(player, id, bytes)))
      return refuse("player_full");

    const version = list.version + 1;
    const size = playable(entries).length;
    const summary: Summary = { ...details, version, size, bytes, madeAt: before?.madeAt ?? now };
    const collection = ENTRIES.prefix + id;
    const outcome = await this.#records.writeInPool(
      [
        // A new list's id must be nobody else's.
        {
          collection,
          key: ENTRIES.key,
          text,
          expiresAt: now + PLAYER_LIFE_MS,
          expects: before ? undefined : null,
        },
        { ...playerRecord(player, KEY.owns + collection, JSON.stringify(summary), now), expects: stored },
      ],
      SAVED_LISTS,
      bytes,
      now,
    );
    if (outcome === "conflict") return this.#refuseUnlessSaved(player, list);
    return outcome === "full" ? refuse("lists_full") : { version };
  }

  async delete(player: string, id: string): Promise<void> {
    const collection = ENTRIES.prefix + id;
    await this.#records.write([
      { ...deletionOf(player, KEY.owns + collection), needs: KEY.owns + collection },
      ...[ENTRIES.key, KEY.seen].map((key) => ({ collection, key, text: null })),
    ]);
  }

  /** The names under which rooms can play the list as it now is. `charge` is asked before a copy is stored. */
  async copyToPlay(player: string, id: string, charge: () => boolean): Promise<UploadNames | Refusal> {
    const [stored, summary] = await this.#summaryOf(player, id);
    if (summary?.copy && (await this.#library.reserve(summary.copy.list))) return summary.copy;
    const list = await this.find(player, id);
    if (!summary || !list) return refuse("list_deleted");
    const entries = playable(list.entries);
    if (entries.length === 0) return refuse("no_words");
    if (entries.length > MAX_UPLOAD_ENTRIES || summary.bytes > MAX_UPLOAD_BYTES)
      return refuse("list_too_long");
    if (!charge()) return refuse("too_many_uploads");
    const copy = await this.#library.upload({ title: shortened(list.title, MAX_TITLE_LENGTH), entries });
    if (copy instanceof Refusal) return copy;
    const noted = playerRecord(
      player,
      KEY.owns + ENTRIES.prefix + id,
      JSON.stringify({ ...summary, copy }),
      this.#clock.now(),
    );
    await this.#records.write([{ ...noted, expects: stored }]);
    return copy;
  }

  async #summaryOf(player: string, id: string): Promise<[stored: string | null, Summary | undefined]> {
    const stored = await this.#records.get(collectionOf(player), KEY.owns + ENTRIES.prefix + id);
    return [stored, fromJson(summarySchema, stored)];
  }

  async #hasRoom(player: string, id: string, bytes: number): Promise<boolean> {
    const others = listsIn(await this.#records.list(collectionOf(player))).filter((list) => list.id !== id);
    const total = others.reduce((sum, list) => sum + list.bytes, bytes);
    return others.length < PLAYER_LIMITS.lists && total <= PLAYER_LIMITS.listBytes;
  }

  async #refuseUnlessSaved(player: string, list: SavedList): Promise<{ version: number } | Refusal> {
    const saved = await this.find(player, list.id);
    if (!saved) return refuse("list_deleted");
    const textOf = ({ title, language, exact, entries }: SavedList): string =>
      JSON.stringify([title, language, exact, entries]);
    return textOf(saved) === textOf(list) ? { version: saved.version } : refuse("list_changed");
  }
}

function playable(entries: Entry[]): Entry[] {
  const repeats = new Repeats<number>();
  return entries
    .filter(({ word }, index) => !entryFlawOf(word) && repeats.firstPlace(word, index) === index)
    .map(({ word, hint = "" }) => ({
      word: plainLine(word),
      hint: shortened(hint, MAX_HINT_LENGTH) || undefined,
    }));
}
