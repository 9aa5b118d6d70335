import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Requests } from "../../shared/protocol/requests.ts";
import type { Listing, Status } from "../../shared/protocol/views.ts";
import type { Setup } from "../../shared/room/create.ts";
import { gameOf } from "../../shared/room/game.ts";
import { findMember, statusOf } from "../../shared/room/room.ts";
import { listingOf } from "../../shared/room/view.ts";
import { idIn } from "../players/players.ts";
import { digest } from "../secrets.ts";
import { runCommand, runCreation, runHandOver } from "./changes.ts";
import type { Caller, Client } from "./client.ts";
import type { Lobby } from "./lobby.ts";
import type { OpenRooms } from "./open-rooms.ts";
import { Queue } from "./queue.ts";
import type { Resources } from "./resources.ts";
import { admit, checkSetup } from "./supplier.ts";

const MAX_TRIES = 10;

/** How many of the latest public rooms with a player waiting are considered. */
const MOST_WAITING = 1_000;

/** A second name for the room that a player opened with a command's id, or for a purpose. */
export function aliasOf(player: string, cause: string | { purpose: string }): string {
  return digest(JSON.stringify([player, cause]));
}

/** Runs a command for the caller, and tells whether it was granted. */
async function succeeds(caller: Caller, run: (caller: Caller) => Promise<void>): Promise<boolean> {
  let isGranted = false;
  const reply: Caller["reply"] = (answer) => {
    isGranted = answer.ok;
    caller.reply(answer);
  };
  await run({ ...caller, reply });
  return isGranted;
}

/**
 * The commands that lead to a room without naming it: creating one, and playing anyone. Sent again, they
 * find that room by its alias, which is made from the player and the command's id or its purpose.
 */
export class Opener {
  readonly #resources: Resources;
  readonly #rooms: OpenRooms;
  readonly #lobby: Lobby;
  readonly #pairing = new Queue();

  constructor(resources: Resources, rooms: OpenRooms, lobby: Lobby) {
    this.#resources = resources;
    this.#rooms = rooms;
    this.#lobby = lobby;
  }

  async create(caller: Caller, request: Requests["room:create"], isPairing?: true): Promise<void> {
    const { games, suppliers, newCode } = this.#resources;
    const asked = checkSetup(request, games);
    if (asked instanceof Refusal) return caller.reply(asked);
    const supplier = suppliers.get(asked.game);
    const purpose = supplier?.purposeOf?.(asked);
    const { ids } = caller.client;
    const player = purpose === undefined ? ids[0] : await this.#idFor(ids, purpose, asked);
    const alias =
      (await supplier?.aliasFor?.(asked, player)) ??
      aliasOf(player, purpose === undefined ? request.id : { purpose });
    if (alias instanceof Refusal) return caller.reply(alias);
    // A room that has expired, or lost its purpose, must not stand in the way of a new one.
    if (purpose !== undefined) await this.revise(alias);

    for (let tries = 0; tries < MAX_TRIES; tries++) {
      if (await this.#answerRepeat(caller, alias, purpose && player)) return;
      const setup = await admit(asked, player, this.#resources);
      if (setup instanceof Refusal) return caller.reply(setup);
      const refusal = await (tries === 0
        ? this.#chargeAndPrepare(caller, player, setup, purpose !== undefined)
        : supplier?.prepare?.(setup, player));
      if (refusal) return caller.reply(refusal);
      const isCreated = await this.#rooms.run(newCode(), (open) =>
        runCreation(open, caller, [player, { ...setup, isPairing }], this.#resources, alias),
      );
      // Its purpose may have been changed or deleted while there was no room to tell.
      if (isCreated) return purpose === undefined ? undefined : this.revise(alias);
    }
    throw new Error("No room code was free.");
  }

  /** Brings the room of this alias up to date, if there is one. That may close it. */
  async revise(alias: string): Promise<void> {
    const code = await this.#resources.store.findAlias(alias);
    if (code !== null) await this.#rooms.wake(code);
  }

  /**
   * One at a time, or two people who ask together would each open a room and wait. That still happens if the first is
   * away as the second asks, so either can ask again `from` their room, and is moved if there is someone to meet.
   * From a finished match, the caller always moves on.
   */
  async pair(caller: Caller, request: Requests["room:pair"]): Promise<void> {
    const { settings, games, peers } = this.#resources;
    const { from } = request;
    if (!settings.public) return caller.reply(refuse("no_public_rooms"));
    const setup = checkSetup(request, games);
    if (setup instanceof Refusal) return caller.reply(setup);
    const suits = (listing: Listing | undefined): boolean =>
      listing?.game === setup.game &&
      !request.avoid?.includes(listing.code) &&
      this.#suits(listing, request.options && setup);
    const findSeat = async (): Promise<boolean> => {
      for (const { code } of (await this.#lobby.listings(true, MOST_WAITING)).filter(suits).reverse()) {
        // A listing may be a moment old.
        const room = await this.#rooms.find(code);
        if (!room || findMember(room, idIn(room, caller.client))) continue;
        if (suits(listingOf(room, games)) && (await this.#tryToJoin(caller, request, code))) return true;
      }
      return false;
    };
    const openRoom = (): Promise<boolean> =>
      succeeds(caller, (inner) => this.create(inner, { ...request, public: true }, true));
    const pair = async (): Promise<unknown> => {
      const isRepeat = await this.#answerRepeat(caller, aliasOf(caller.client.ids[0], request.id));
      if (!from) return isRepeat || (await findSeat()) || openRoom();
      const status = await this.#statusIn(from, caller);
      const mayMove = status === "waiting" || status === "finished";
      if (isRepeat || (mayMove && (await findSeat()))) return this.#giveUp(from, caller, request.id);
      if (status !== "finished") return this.#rooms.watch(caller, from, "person");
      return (await openRoom()) && this.#giveUp(from, caller, request.id);
    };
    await this.#pairing.run(() => peers.inTurn("pairing", pair));
  }

  /** Undefined unless the caller has a place in that room. */
  async #statusIn(code: string, { client }: Caller): Promise<Status | undefined> {
    const room = await this.#rooms.find(code);
    return room && findMember(room, idIn(room, client)) && statusOf(room);
  }

  /** Leaves the room that the caller has moved on from, unless a match has begun there meanwhile. */
  async #giveUp(code: string, caller: Caller, id: string): Promise<void> {
    const status = await this.#statusIn(code, caller);
    if (status === undefined || status === "playing") return;
    const command = { name: "room:leave", request: { id, room: code } } as const;
    await this.#rooms.run(code, (open) =>
      runCommand(open, { ...caller, reply() {} }, command, this.#resources),
    );
  }

  /** The id under which a player has begun on a purpose, on whichever device. */
  async #idFor(ids: Client["ids"], purpose: string, setup: Setup): Promise<string> {
    const { store, suppliers } = this.#resources;
    if (ids.length === 1) return ids[0];
    for (const id of ids) if (await store.findAlias(aliasOf(id, { purpose }))) return id;
    for (const id of ids) if (await suppliers.get(setup.game)?.hasBegun?.(setup, id)) return id;
    return ids[0];
  }

  /** Counts one more room against the server and its asker, and has what it needs stored. A refusal costs nothing. */
  async #chargeAndPrepare(
    { client }: Caller,
    player: string,
    setup: Setup,
    hasPurpose: boolean,
  ): Promise<Refusal | undefined> {
    const { store, settings, suppliers, roomQuota, purposeQuota } = this.#resources;
    const supplier = suppliers.get(setup.game);
    if ((await store.countRooms()) >= settings.maxRooms) return refuse("server_full");
    // Carrying on is counted, but never refused for what neighbours have spent.
    const isResumed = hasPurpose && (await supplier?.hasBegun?.(setup, player));
    const quota = hasPurpose && !isResumed ? purposeQuota : roomQuota;
    if (isResumed) roomQuota.charge(client);
    else if (!quota.take(client)) return refuse("too_many_rooms");
    const refusal = await supplier?.prepare?.(setup, player);
    if (refusal) quota.giveBack(client);
    return refusal;
  }

  /** `asked` is undefined if no options were named. */
  #suits(listing: Listing, asked: Setup | undefined): boolean {
    const { suits, schemas } = gameOf(listing, this.#resources.games);
    if (asked && asked.turnSeconds !== listing.options.turnSeconds) return false;
    return suits?.(asked?.options, schemas.options.parse(listing.options)) ?? true;
  }

  async #tryToJoin(caller: Caller, { id, name }: Requests["room:pair"], code: string): Promise<boolean> {
    let joined = false;
    const reply: Caller["reply"] = (answer) => {
      joined = answer.ok;
      if (joined) caller.reply(answer);
    };
    const command = { name: "room:join", request: { id, room: code, name } } as const;
    const { client } = caller;
    await this.#rooms.run(code, (open) =>
      runCommand(open, { client, reply }, command, this.#resources, aliasOf(client.ids[0], id)),
    );
    return joined;
  }

  /** A room for a purpose goes to its `holder`, who may be carrying on what another device began. */
  async #answerRepeat(caller: Caller, alias: string, holder?: string): Promise<boolean> {
    const code = await this.#resources.store.findAlias(alias);
    if (code === null) return false;
    if (holder) await this.#rooms.run(code, (open) => runHandOver(open, holder));
    await this.#rooms.watch(caller, code, "person");
    return true;
  }
}
