import type { Requests } from "../../shared/protocol/requests.ts";
import { Refusal } from "../../shared/refusal.ts";
import { seatOf } from "../../shared/room/room.ts";
import { digest } from "../secrets.ts";
import { admit, checkSetup, NO_PUBLIC_ROOMS } from "./admission.ts";
import type { Changes } from "./changes.ts";
import type { Caller } from "./client.ts";
import type { Lobby } from "./lobby.ts";
import type { OpenRooms } from "./open-rooms.ts";
import { watch } from "./queries.ts";
import { Queue } from "./queue.ts";
import type { Resources } from "./resources.ts";

const MAX_TRIES = 10;
const SERVER_FULL = new Refusal(
  "rate_limited",
  "This server has all the rooms it can hold. Try again later.",
);

/** Counts a new room against whoever asked for it, or refuses. */
type Charge = () => Promise<Refusal | undefined>;

/**
 * The commands that lead to a room without naming it: creating one, and playing anyone. Sent again, they
 * find that room by their origin, which is made from the player and the command's id or its purpose.
 */
export class Opener {
  readonly #resources: Resources;
  readonly #rooms: OpenRooms;
  readonly #changes: Changes;
  readonly #lobby: Lobby;
  readonly #pairing = new Queue();

  constructor(resources: Resources, rooms: OpenRooms, changes: Changes, lobby: Lobby) {
    this.#resources = resources;
    this.#rooms = rooms;
    this.#changes = changes;
    this.#lobby = lobby;
  }

  async create(caller: Caller, request: Requests["room:create"], charge: Charge): Promise<void> {
    const { games, suppliers, store, settings, newCode } = this.#resources;
    const asked = checkSetup(request, games);
    if (asked instanceof Refusal) return caller.reply(asked);
    const purpose = suppliers.get(asked.game)?.purposeOf?.(asked);
    const origin = originOf(caller, purpose === undefined ? request.id : { purpose });

    for (let tries = 0; tries < MAX_TRIES; tries++) {
      if (await this.#answerRepeat(caller, origin)) return;
      const setup = await admit(asked, caller.client.player, this.#resources);
      if (setup instanceof Refusal) return caller.reply(setup);
      const refusal =
        tries === 0 && ((await store.countRooms()) < settings.maxRooms ? await charge() : SERVER_FULL);
      if (refusal) return caller.reply(refusal);
      if (await this.#changes.create(caller, newCode(), setup, origin)) return;
    }
    throw new Error("No room code was free.");
  }

  /** One at a time, or two people who ask together would each open a room and wait. */
  async pair(caller: Caller, request: Requests["room:pair"], charge: Charge): Promise<void> {
    if (!this.#resources.settings.public) return caller.reply(NO_PUBLIC_ROOMS);
    const findSeat = async (): Promise<void> => {
      if (await this.#answerRepeat(caller, originOf(caller, request.id))) return;
      for (const { code, game } of (await this.#lobby.attended(true)).toReversed()) {
        if (game === request.game && (await this.#tryToJoin(caller, request, code))) return;
      }
      await this.create(caller, { ...request, public: true }, charge);
    };
    await this.#pairing.run(() => this.#resources.peers.inTurn("pairing", findSeat));
  }

  async #tryToJoin(caller: Caller, { id, name }: Requests["room:pair"], code: string): Promise<boolean> {
    const room = await this.#rooms.find(code);
    if (!room || seatOf(room, caller.client.player) !== null) return false;
    let joined = false;
    const reply: Caller["reply"] = (answer) => {
      joined = answer.ok;
      if (joined) caller.reply(answer);
    };
    const command = { name: "room:join", request: { id, room: code, name } } as const;
    await this.#changes.command({ client: caller.client, reply }, command, originOf(caller, id));
    return joined;
  }

  async #answerRepeat(caller: Caller, origin: string): Promise<boolean> {
    const code = await this.#resources.store.findOrigin(origin);
    if (code !== null) await watch(this.#rooms, caller, { room: code });
    return code !== null;
  }
}

function originOf({ client }: Caller, cause: string | { purpose: string }): string {
  return digest(JSON.stringify([client.player, cause]));
}
