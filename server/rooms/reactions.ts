import type { Cheers, ReactionEvent } from "../../shared/protocol/events.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Requests } from "../../shared/protocol/requests.ts";
import { type Room, seatOf } from "../../shared/room/room.ts";
import { Alarm } from "../clock.ts";
import { LIMITS } from "../limits.ts";
import { idIn } from "../players/players.ts";
import { Allowance, Allowances } from "../quota.ts";
import { type Audience, hasOwnView } from "./audience.ts";
import type { Caller, Client } from "./client.ts";
import type { OpenRooms } from "./open-rooms.ts";
import type { Resources } from "./resources.ts";

const CHEERS_MS = 250;

/** A reaction costs a point for each follower that it goes to, so a large audience is sent few. */
const DELIVERIES = { points: 2_000, seconds: 1 };
const FROM_SPECTATORS = { points: 5, seconds: 1 };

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
    const followers = this.#rooms.get(code)?.followers;
    const seat = hasOwnView(followers?.audience.roleOf(client)) ? seatOf(room, idIn(room, client)) : null;
    if (seat === null && room.muted) return reply(refuse("spectators_muted"));
    const event = { room: code, seat, reaction };
    await this.#resources.peers.pubSub.publish(event);
    reply({ ok: true });
    followers?.relay(event);
  }

  /** Those who react together share one reading, or a crowd's cheers would hold up the next move. */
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

/** Passes one room's reactions on: one by one as far as that is cheap, and the spectators' as counts too. */
export class ReactionRelay {
  readonly #sender: Resources["sender"];
  readonly #front: () => Client[];
  readonly #deliveries = new Allowance(DELIVERIES);
  readonly #fromSpectators = new Allowance(FROM_SPECTATORS);
  readonly #cheersAlarm: Alarm;
  #counts: Cheers["counts"] = {};

  /** `front` gives the followers who miss nothing: the players, the line and the screens. */
  constructor(room: string, { sender, clock }: Resources, front: () => Client[]) {
    this.#sender = sender;
    this.#front = front;
    this.#cheersAlarm = new Alarm(clock, () => {
      sender.send(front(), "room:cheers", { room, counts: this.#counts });
      this.#counts = {};
    });
  }

  pass(event: ReactionEvent, audience: Pick<Audience, "size" | "clients">): void {
    if (event.seat === null) {
      this.#counts[event.reaction] = (this.#counts[event.reaction] ?? 0) + 1;
      this.#cheersAlarm.set(CHEERS_MS);
      if (!this.#fromSpectators.take()) return;
    }
    const clients = this.#deliveries.take(audience.size) ? audience.clients : this.#front();
    this.#sender.send(clients, "room:reaction", event);
  }
}
