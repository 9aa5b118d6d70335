import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Requests } from "../../shared/protocol/requests.ts";
import type { Listing, Status } from "../../shared/protocol/views.ts";
import type { Command } from "../../shared/room/commands.ts";
import type { Setup } from "../../shared/room/create.ts";
import { gameOf } from "../../shared/room/game.ts";
import { findMember, statusOf } from "../../shared/room/room.ts";
import { listingOf } from "../../shared/room/view.ts";
import { idIn } from "../players/players.ts";
import { runCommand } from "./changes.ts";
import type { Caller } from "./client.ts";
import type { Lobby } from "./lobby.ts";
import type { OpenRooms } from "./open-rooms.ts";
import { aliasOf, type Opener } from "./opener.ts";
import { Queue } from "./queue.ts";
import type { Resources } from "./resources.ts";
import { checkSetup } from "./supplier.ts";

/** How many of the latest public rooms with a player waiting are considered. */
const MOST_WAITING = 1_000;

type Request = Requests["room:pair"];

/** "Play anyone": seats the caller across from whoever has waited longest, or else opens a room to wait in. */
export class Pairing {
  readonly #resources: Resources;
  readonly #rooms: OpenRooms;
  readonly #lobby: Lobby;
  readonly #opener: Opener;
  readonly #queue = new Queue();

  constructor(resources: Resources, rooms: OpenRooms, lobby: Lobby, opener: Opener) {
    this.#resources = resources;
    this.#rooms = rooms;
    this.#lobby = lobby;
    this.#opener = opener;
  }

  /** One at a time, or two people who ask together would each open a room and wait. */
  async pair(caller: Caller, request: Request): Promise<void> {
    const { settings, games, peers } = this.#resources;
    if (!settings.public) return caller.reply(refuse("no_public_rooms"));
    const setup = checkSetup(request, games);
    if (setup instanceof Refusal) return caller.reply(setup);
    await this.#queue.run(() => peers.inTurn("pairing", () => this.#pair(caller, request, setup)));
  }

  /**
   * Two can still end up waiting, if the first is away as the second asks. So either may ask again `from` their
   * room, and is moved if there is someone to meet. From a finished match, the caller always moves on.
   */
  async #pair(caller: Caller, request: Request, setup: Setup): Promise<void> {
    const { from, id } = request;
    const isRepeat = await this.#opener.answerRepeat(caller, aliasOf(caller.client.ids[0], id));
    const status = from ? await this.#statusIn(from, caller) : "finished";
    const mayMove = status === "waiting" || status === "finished";
    if (!isRepeat && !(mayMove && (await this.#takeFreeSeat(caller, request, setup)))) {
      if (from && status !== "finished") return this.#rooms.watch(caller, from, "person");
      const refusal = await this.#opener.open(caller, { ...request, public: true }, true);
      if (refusal) return caller.reply(refusal);
    }
    if (from) await this.#leave(from, caller, id);
  }

  /** Tells whether there was one. */
  async #takeFreeSeat({ client, reply }: Caller, request: Request, setup: Setup): Promise<boolean> {
    const { id, name } = request;
    const suits = (listing: Listing | undefined): boolean => this.#suits(listing, request, setup);
    for (const { code } of (await this.#lobby.listings(true, MOST_WAITING)).filter(suits).reverse()) {
      // A listing may be a moment old.
      const room = await this.#rooms.find(code);
      if (!room || findMember(room, idIn(room, client)) || !suits(listingOf(room, this.#resources.games)))
        continue;
      const join = { name: "room:join", request: { id, room: code, name } } as const;
      if (!(await this.#run({ client, reply }, join, aliasOf(client.ids[0], id)))) return true;
    }
    return false;
  }

  #suits(listing: Listing | undefined, { avoid, options }: Request, setup: Setup): boolean {
    if (listing?.game !== setup.game || avoid?.includes(listing.code)) return false;
    if (options && setup.turnSeconds !== listing.options.turnSeconds) return false;
    const { suits, schemas } = gameOf(listing, this.#resources.games);
    return suits?.(options && setup.options, schemas.options.parse(listing.options)) ?? true;
  }

  /** Leaves the room that the caller has moved on from, unless a match has begun there meanwhile. */
  async #leave(code: string, caller: Caller, id: string): Promise<void> {
    const status = await this.#statusIn(code, caller);
    if (status === undefined || status === "playing") return;
    await this.#run({ ...caller, reply() {} }, { name: "room:leave", request: { id, room: code } });
  }

  /** Undefined unless the caller has a place in that room. */
  async #statusIn(code: string, { client }: Caller): Promise<Status | undefined> {
    const room = await this.#rooms.find(code);
    return room && findMember(room, idIn(room, client)) && statusOf(room);
  }

  #run(caller: Caller, command: Command, alias?: string): Promise<Refusal | undefined> {
    return this.#rooms.run(command.request.room, (open) =>
      runCommand(open, caller, command, this.#resources, alias),
    );
  }
}
