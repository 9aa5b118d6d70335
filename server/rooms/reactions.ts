import { refuse } from "../../shared/protocol/refusals.ts";
import type { Requests } from "../../shared/protocol/requests.ts";
import { type Room, seatOf } from "../../shared/room/room.ts";
import { LIMITS } from "../limits.ts";
import { Allowances } from "../quota.ts";
import type { Caller } from "./client.ts";
import type { OpenRooms } from "./open-rooms.ts";
import type { Resources } from "./resources.ts";

/** Takes reactions for a room's followers on every node. They are never stored. */
export class Reactions {
  readonly #resources: Resources;
  readonly #rooms: OpenRooms;
  readonly #allowances = new Allowances(LIMITS.reactionsPerSocket);
  /** The readings that are still waiting in their rooms' queues. */
  readonly #readings = new Map<string, Promise<Room | undefined>>();

  constructor(resources: Resources, rooms: OpenRooms) {
    this.#resources = resources;
    this.#rooms = rooms;
  }

  async react(
    { client, reply }: Caller<object>,
    { room: code, reaction }: Requests["room:react"],
  ): Promise<void> {
    if (!this.#allowances.of(client.id).take()) return reply(refuse("too_many_reactions"));
    const room = await this.#read(code);
    if (!room) return reply(refuse("no_such_room"));
    const followers = this.#rooms.followersOf(code);
    const seat = followers?.isLookingOn(client) ? null : seatOf(room, client.player);
    if (seat === null && room.muted) return reply(refuse("spectators_muted"));
    const event = { room: code, seat, reaction };
    await this.#resources.peers.react(event);
    reply({ ok: true });
    followers?.relay(event);
  }

  /** Those who react together share one reading, or a crowd's applause would hold up the next move. */
  #read(code: string): Promise<Room | undefined> {
    const waiting = this.#readings.get(code);
    if (waiting) return waiting;
    // An empty job marks the moment at which the reading begins, after which it is too old to share.
    const reading = this.#rooms
      .run(code, async () => {})
      .finally(() => this.#readings.delete(code))
      .then(() => this.#rooms.find(code));
    this.#readings.set(code, reading);
    return reading;
  }
}
