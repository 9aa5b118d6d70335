import { z } from "zod";
import type { Listing } from "../../shared/protocol/views.ts";
import { fromJson } from "../store/json.ts";
import type { Caller, Client } from "./client.ts";
import type { OpenRooms } from "./open-rooms.ts";
import type { Resources } from "./resources.ts";

const REFRESH_MS = 1_000;

/** Of each kind, with a free seat and without: how many of the latest are looked at, and how many shown. */
const LOOKED_AT = 100;
const SHOWN = 20;

const listingSchema = z.object({
  code: z.string(),
  game: z.string(),
  open: z.boolean(),
  names: z.array(z.string()),
  summary: z.string(),
});

/** The live list of public rooms. It is read from the store once a second, and only while someone looks. */
export class Lobby {
  readonly #resources: Resources;
  readonly #rooms: OpenRooms;
  /** Each watcher, and the list that it was last sent. */
  readonly #watchers = new Map<Client, string>();
  #reading: Promise<Listing[]> | undefined;
  #cancelRefresh: (() => void) | undefined;

  constructor(resources: Resources, rooms: OpenRooms) {
    this.#resources = resources;
    this.#rooms = rooms;
  }

  async watch({ client, reply }: Caller<{ rooms: Listing[] }>): Promise<void> {
    if (!this.#resources.settings.public) return reply({ ok: true, rooms: [] });
    if (client.connected) this.#watchers.set(client, "");
    this.#refreshSoon();
    const rooms = await this.#read();
    if (this.#watchers.has(client)) this.#watchers.set(client, JSON.stringify(rooms));
    reply({ ok: true, rooms });
  }

  unwatch(client: Client): void {
    this.#watchers.delete(client);
    if (this.#watchers.size > 0) return;
    this.#cancelRefresh?.();
    this.#cancelRefresh = undefined;
  }

  /** The listed rooms in which a player is online, newest first. Nobody is sent to wait for a ghost. */
  async attended(open: boolean): Promise<Listing[]> {
    const texts = await this.#resources.store.listings(open, LOOKED_AT);
    const listings = texts.flatMap((text) => fromJson(listingSchema, text) ?? []);
    const isAttended = await Promise.all(listings.map(({ code }) => this.#hasPlayerOnline(code)));
    return listings.filter((_, index) => isAttended[index]);
  }

  async #hasPlayerOnline(code: string): Promise<boolean> {
    if (this.#rooms.followersOf(code)?.includePlayer) return true;
    return (await this.#resources.peers.attendance(code)).some(({ players }) => players.length > 0);
  }

  /** Callers who ask together share one reading. */
  #read(): Promise<Listing[]> {
    this.#reading ??= Promise.all([this.attended(true), this.attended(false)])
      .then((kinds) => kinds.flatMap((listings) => listings.slice(0, SHOWN)))
      .finally(() => {
        this.#reading = undefined;
      });
    return this.#reading;
  }

  #refreshSoon(): void {
    if (this.#watchers.size === 0) return;
    this.#cancelRefresh ??= this.#resources.clock.after(REFRESH_MS, () => {
      this.#cancelRefresh = undefined;
      this.#refreshSoon();
      this.#refresh().catch((err: unknown) =>
        this.#resources.log.warn({ err }, "The lobby could not be read"),
      );
    });
  }

  async #refresh(): Promise<void> {
    const rooms = await this.#read();
    const text = JSON.stringify(rooms);
    const behind = [...this.#watchers].flatMap(([client, sent]) => (sent === text ? [] : [client]));
    for (const client of behind) this.#watchers.set(client, text);
    this.#resources.sender.send(behind, "lobby:state", { rooms });
  }
}
