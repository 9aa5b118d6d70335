import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Requests } from "../../shared/protocol/requests.ts";
import type { Setup } from "../../shared/room/create.ts";
import { digest } from "../secrets.ts";
import { runCreation, runHandOver } from "./changes.ts";
import type { Caller, Client } from "./client.ts";
import type { OpenRooms } from "./open-rooms.ts";
import type { Resources } from "./resources.ts";
import { admit, checkSetup } from "./supplier.ts";

const MAX_TRIES = 10;

/** A second name for the room that a player opened with a command's id, or for a purpose. */
export function aliasOf(player: string, cause: string | { purpose: string }): string {
  return digest(JSON.stringify([player, cause]));
}

/** Opens rooms. A request that is sent again finds its room by the alias. */
export class Opener {
  readonly #resources: Resources;
  readonly #rooms: OpenRooms;

  constructor(resources: Resources, rooms: OpenRooms) {
    this.#resources = resources;
    this.#rooms = rooms;
  }

  /** Answers the caller with the room, or resolves with why there is none. */
  async open(
    caller: Caller,
    request: Requests["room:create"],
    isPairing?: true,
  ): Promise<Refusal | undefined> {
    const { games, suppliers, newCode } = this.#resources;
    const asked = checkSetup(request, games);
    if (asked instanceof Refusal) return asked;
    const supplier = suppliers.get(asked.game);
    const purpose = supplier?.purposeOf?.(asked);
    const { ids } = caller.client;
    const player = purpose === undefined ? ids[0] : await this.#idFor(ids, purpose, asked);
    const alias =
      (await supplier?.aliasFor?.(asked, player)) ??
      aliasOf(player, purpose === undefined ? request.id : { purpose });
    if (alias instanceof Refusal) return alias;
    // A room that has expired, or lost its purpose, must not stand in the way of a new one.
    if (purpose !== undefined) await this.revise(alias);

    for (let tries = 0; tries < MAX_TRIES; tries++) {
      if (await this.answerRepeat(caller, alias, purpose && player)) return undefined;
      const setup = await admit(asked, player, this.#resources);
      if (setup instanceof Refusal) return setup;
      const refusal = await (tries === 0
        ? this.#chargeAndPrepare(caller, player, setup, purpose !== undefined)
        : supplier?.prepare?.(setup, player));
      if (refusal) return refusal;
      const isCreated = await this.#rooms.run(newCode(), (open) =>
        runCreation(open, caller, [player, { ...setup, isPairing }], this.#resources, alias),
      );
      if (!isCreated) continue;
      // Its purpose may have been changed or deleted while there was no room to tell.
      if (purpose !== undefined) await this.revise(alias);
      return undefined;
    }
    throw new Error("No room code was free.");
  }

  /** Answers with the alias's room, if there is one. A `holder` takes it over from whichever device began it. */
  async answerRepeat(caller: Caller, alias: string, holder?: string): Promise<boolean> {
    const code = await this.#resources.store.findAlias(alias);
    if (code === null) return false;
    if (holder) await this.#rooms.run(code, (open) => runHandOver(open, holder));
    await this.#rooms.watch(caller, code, "person");
    return true;
  }

  /** Brings the room of this alias up to date, if there is one. That may close it. */
  async revise(alias: string): Promise<void> {
    const code = await this.#resources.store.findAlias(alias);
    if (code !== null) await this.#rooms.wake(code);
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
}
