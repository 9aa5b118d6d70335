import type { Listing } from "../../shared/protocol/views.ts";
import { Alarm } from "../clock.ts";
import type { Caller, Client } from "./client.ts";
import type { OpenRooms } from "./open-rooms.ts";
import type { Resources } from "./resources.ts";

const REFRESH_MS = 1_000;

/** Of each kind, with a free seat and without. */
const SHOWN = 20;

/** The live list of public rooms. Only a room with a player in it is listed, so nobody waits in an empty one. */
export class Lobby {
  readonly #resources: Resources;
  readonly #rooms: OpenRooms;
  /** Each watcher, and the list that it was last sent. */
  readonly #watchers = new Map<Client, string>();
  readonly #refreshAlarm: Alarm;
  #reading: Promise<Listing[]> | undefined;

  constructor(resources: Resources, rooms: OpenRooms) {
    this.#resources = resources;
    this.#rooms = rooms;
    this.#refreshAlarm = new Alarm(resources.clock, () => {
      this.#refreshAlarm.set(REFRESH_MS);
      this.#refresh().catch((err: unknown) => resources.log.warn({ err }, "The lobby could not be read"));
    });
  }

  async watch({ client, reply }: Caller<{ rooms: Listing[] }>): Promise<void> {
    if (!this.#resources.settings.public) return reply({ ok: true, rooms: [] });
    if (client.connected) {
      this.#watchers.set(client, "");
      this.#refreshAlarm.set(REFRESH_MS);
    }
    const rooms = await this.#read();
    if (this.#watchers.has(client)) this.#watchers.set(client, JSON.stringify(rooms));
    reply({ ok: true, rooms });
  }

  unwatch(client: Client): void {
    this.#watchers.delete(client);
    if (this.#watchers.size === 0) this.#refreshAlarm.clear();
  }

  /** The latest listings with, or without, a free seat, from every node. Newest first. */
  async listings(open: boolean, limit: number): Promise<Listing[]> {
    const elsewhere = await this.#resources.peers.roll.listed(open, limit);
    const all = [...this.#rooms.listed().filter(({ listing }) => listing.open === open), ...elsewhere];
    // Two players may list their room from two nodes.
    const byCode = new Map(
      all.sort((one, other) => one.at - other.at).map(({ listing }) => [listing.code, listing]),
    );
    return [...byCode.values()].reverse().slice(0, limit);
  }

  /** Callers who ask together share one reading. */
  #read(): Promise<Listing[]> {
    this.#reading ??= Promise.all([this.listings(true, SHOWN), this.listings(false, SHOWN)])
      .then((kinds) => kinds.flat())
      .finally(() => {
        this.#reading = undefined;
      });
    return this.#reading;
  }

  async #refresh(): Promise<void> {
    const rooms = await this.#read();
    const text = JSON.stringify(rooms);
    const behind = [...this.#watchers].flatMap(([client, sent]) => (sent === text ? [] : [client]));
    for (const client of behind) this.#watchers.set(client, text);
    this.#resources.sender.send(behind, "lobby:state", { rooms });
  }
}
