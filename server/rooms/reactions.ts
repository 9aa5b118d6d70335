import type { Requests } from "../../shared/protocol/requests.ts";
import { Refusal } from "../../shared/refusal.ts";
import { LIMITS } from "../limits.ts";
import type { Caller } from "./client.ts";
import type { OpenRoom, OpenRooms } from "./open-rooms.ts";
import type { Resources } from "./resources.ts";

const MUTED = new Refusal("not_allowed", "spectators_muted", "The host has muted the spectators.");
const TOO_LOUD = new Refusal(
  "rate_limited",
  "too_many_reactions",
  "The crowd is loud just now. Try again in a moment.",
);

/** Passes reactions on to a room's followers. They are never stored. */
export class Reactions {
  readonly #resources: Resources;
  readonly #rooms: OpenRooms;
  /** How many came from each room's spectators in the latest second that had any. */
  readonly #recent = new WeakMap<OpenRoom, { second: number; count: number }>();

  constructor(resources: Resources, rooms: OpenRooms) {
    this.#resources = resources;
    this.#rooms = rooms;
  }

  react(caller: Caller<object>, { room: code, reaction }: Requests["room:react"]): Promise<void> {
    return this.#rooms.read(code, caller, async (room, open) => {
      const seat = open.followers.seatOf(caller.client, room);
      if (seat === null && room.muted) return caller.reply(MUTED);
      if (seat === null && this.#isTooLoud(open)) return caller.reply(TOO_LOUD);
      const event = { room: code, seat, reaction };
      await this.#resources.peers.react(event);
      caller.reply({ ok: true });
      open.followers.relay(event);
    });
  }

  #isTooLoud(open: OpenRoom): boolean {
    const second = Math.floor(this.#resources.clock.now() / 1_000);
    const recent = this.#recent.get(open);
    const count = recent?.second === second ? recent.count + 1 : 1;
    this.#recent.set(open, { second, count });
    return count > LIMITS.spectatorReactionsPerSecond;
  }
}
