import type { VoterStatus } from "../../shared/protocol/events.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Requests } from "../../shared/protocol/requests.ts";
import { shownChoice } from "../../shared/protocol/views.ts";
import { isLockedOut, readBallot } from "../../shared/room/crowd.ts";
import { gameOf } from "../../shared/room/game.ts";
import { type Room, seatHeldBy } from "../../shared/room/room.ts";
import { idIn } from "../players/players.ts";
import type { Caller, Client } from "./client.ts";
import type { OpenRooms } from "./open-rooms.ts";
import type { Resources } from "./resources.ts";

/** What a voter's new tab or other device needs to know. Undefined in a room without the crowd. */
export async function voterStatus(
  room: Room,
  client: Client,
  { peers }: Resources,
): Promise<VoterStatus | undefined> {
  if (seatHeldBy(room, "crowd") === null) return undefined;
  if (isLockedOut(room, idsOf(client))) return { lockedOut: true };
  const vote = room.vote?.id;
  const choice = vote && (await peers.ballots.choiceOf(room.code, vote, client.player));
  return vote && choice ? { ballot: { vote, choice: shownChoice(choice) } } : undefined;
}

function idsOf({ player, ids }: Client): string[] {
  return [player, ...ids];
}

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
    const isKnown = shown?.vote?.id === vote && !isLockedOut(shown, idsOf(client));
    const room = isKnown ? shown : await this.#rooms.find(code);
    if (!room) return reply(refuse("no_such_room"));
    if (!client.rooms.has(code)) return reply(refuse("not_following"));
    const choice = readBallot(room, idIn(room, client), request, gameOf(room, games));
    if (choice instanceof Refusal) return reply(choice);
    // Reading the room may have made this node list its voters.
    if (!isKnown && isLockedOut(this.#rooms.get(code)?.stored.copy ?? room, idsOf(client)))
      return reply(refuse("voter_locked_out"));
    await peers.ballots.cast(code, vote, client.player, choice);
    if (room.vote?.closesAt === undefined && !room.pause) await this.#start(code, vote);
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
