import { gameOf } from "../../shared/games/game.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Requests } from "../../shared/protocol/requests.ts";
import { readBallot } from "../../shared/room/crowd.ts";
import { idIn } from "../players/players.ts";
import type { Caller } from "./client.ts";
import type { OpenRooms } from "./open-rooms.ts";
import type { Resources } from "./resources.ts";

/** Takes the crowd's ballots. Thousands come at once, so only a vote's first waits in its room's queue. */
export class Voting {
  readonly #resources: Resources;
  readonly #rooms: OpenRooms;
  /** The votes that are being given their closing time, by room and vote. */
  readonly #starting = new Map<string, Promise<void>>();

  constructor(resources: Resources, rooms: OpenRooms) {
    this.#resources = resources;
    this.#rooms = rooms;
  }

  async vote({ client, reply }: Caller<object>, request: Requests["room:vote"]): Promise<void> {
    const { games, peers } = this.#resources;
    const { room: code, vote } = request;
    const shown = this.#rooms.get(code)?.stored.copy;
    const room = shown?.vote?.id === vote ? shown : await this.#rooms.find(code);
    if (!room) return reply(refuse("no_such_room"));
    const choice = readBallot(room, idIn(room, client), request, gameOf(room, games));
    if (choice instanceof Refusal) return reply(choice);
    await peers.ballots.cast(code, vote, client.player, choice);
    if (room.vote?.closesAt === undefined) await this.#start(code, vote);
    reply({ ok: true });
  }

  #start(code: string, vote: string): Promise<void> {
    const key = `${code} ${vote}`;
    const starting =
      this.#starting.get(key) ?? this.#rooms.wake(code).finally(() => this.#starting.delete(key));
    this.#starting.set(key, starting);
    return starting;
  }
}
