import type { Requests } from "../../shared/protocol/requests.ts";
import { Refusal } from "../../shared/refusal.ts";
import { readSetup, type Setup } from "../../shared/room/create.ts";
import { seatOf } from "../../shared/room/room.ts";
import { digest } from "../secrets.ts";
import type { Caller } from "./client.ts";
import type { Lobby } from "./lobby.ts";
import type { Node } from "./node.ts";
import { Queue } from "./queue.ts";
import type { RoomService } from "./service.ts";

const MAX_TRIES = 10;
const NO_PUBLIC_ROOMS = new Refusal(
  "not_allowed",
  "This server has no public rooms. Invite a friend instead.",
);

/** Counts a new room against whoever asked for it, or refuses. */
type Charge = () => Promise<Refusal | undefined>;

/**
 * The commands that lead to a room without naming it: creating one, and playing anyone. Sent again, they
 * find that room by their origin, which is made from the player and the command's id.
 */
export class Entrance {
  readonly #node: Node;
  readonly #service: RoomService;
  readonly #lobby: Lobby;
  readonly #pairing = new Queue();

  constructor(node: Node, service: RoomService, lobby: Lobby) {
    this.#node = node;
    this.#service = service;
    this.#lobby = lobby;
  }

  async create(caller: Caller, request: Requests["room:create"], charge: Charge): Promise<void> {
    const { games, newCode } = this.#node;
    const game = games.get(request.game);
    if (!game)
      return caller.reply(
        new Refusal("invalid", `Choose one of the games: ${[...games.keys()].join(", ")}.`),
      );
    const setup = readSetup(request, game);
    if (setup instanceof Refusal) return caller.reply(setup);

    for (let tries = 0; tries < MAX_TRIES; tries++) {
      if (await this.#answerRepeat(caller, request.id)) return;
      const refusal = tries === 0 && ((await this.#refuse(caller.client.player, setup)) ?? (await charge()));
      if (refusal) return caller.reply(refusal);
      if (await this.#service.create(caller, newCode(), game, setup, originOf(caller, request.id))) return;
    }
    throw new Error("No room code was free.");
  }

  /** One at a time, or two people who ask together would each open a room and wait. */
  async pair(caller: Caller, request: Requests["room:pair"], charge: Charge): Promise<void> {
    if (!this.#node.settings.public) return caller.reply(NO_PUBLIC_ROOMS);
    const findSeat = async (): Promise<void> => {
      if (await this.#answerRepeat(caller, request.id)) return;
      for (const { code, game } of (await this.#lobby.attended(true)).toReversed()) {
        if (game === request.game && (await this.#tryToJoin(caller, request, code))) return;
      }
      await this.create(caller, { ...request, public: true }, charge);
    };
    await this.#pairing.run(() => this.#node.peers.inTurn("pairing", findSeat));
  }

  async #tryToJoin(caller: Caller, { id, name }: Requests["room:pair"], code: string): Promise<boolean> {
    const room = await this.#service.find(code);
    if (!room || seatOf(room, caller.client.player) !== null) return false;
    let joined = false;
    const reply: Caller["reply"] = (answer) => {
      joined = answer.ok;
      if (joined) caller.reply(answer);
    };
    const command = { name: "room:join", request: { id, room: code, name } } as const;
    await this.#service.command({ client: caller.client, reply }, command, originOf(caller, id));
    return joined;
  }

  async #answerRepeat(caller: Caller, id: string): Promise<boolean> {
    const code = await this.#node.store.findOrigin(originOf(caller, id));
    if (code !== null) await this.#service.watch(caller, code, false);
    return code !== null;
  }

  async #refuse(player: string, setup: Setup): Promise<Refusal | undefined> {
    const { suppliers, store, settings } = this.#node;
    if (setup.public && !settings.public) return NO_PUBLIC_ROOMS;
    const admitted = await suppliers.get(setup.game)?.admit(setup, player);
    if (admitted instanceof Refusal) return admitted;
    if ((await store.countRooms()) < settings.maxRooms) return undefined;
    return new Refusal("rate_limited", "This server has all the rooms it can hold. Try again later.");
  }
}

function originOf({ client }: Caller, id: string): string {
  return digest(JSON.stringify([client.player, id]));
}
