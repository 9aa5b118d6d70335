import { Refusal } from "../../shared/refusal.ts";
import { applyCommand, type Command } from "../../shared/room/commands.ts";
import { createRoom, type Setup } from "../../shared/room/create.ts";
import type { Context, Room } from "../../shared/room/room.ts";
import { tick } from "../../shared/room/timers.ts";
import { isPolite } from "../words/rude-words.ts";
import type { Caller } from "./client.ts";
import { gameOf } from "./document.ts";
import type { OpenRoom, OpenRooms } from "./open-rooms.ts";
import type { Resources } from "./resources.ts";

/** The three things that change a room: its creation, a command and time. Each is saved before anyone is told. */
export class Changes {
  readonly #resources: Resources;
  readonly #rooms: OpenRooms;

  constructor(resources: Resources, rooms: OpenRooms) {
    this.#resources = resources;
    this.#rooms = rooms;
  }

  /** Resolves with false, and no reply, if the code or the origin turned out to be taken. */
  create(caller: Caller, code: string, setup: Setup, origin: string): Promise<boolean> {
    return this.#rooms.run(code, async (open) => {
      const { stored, followers } = open;
      const context = await this.#context(open, { code, game: setup.game, options: setup.options });
      const room = await stored.create(createRoom(code, caller.client.player, setup, context), origin);
      if (!room) return false;
      followers.show(room);
      followers.add(caller.client, false);
      // Before the code is out, so that a friend on another node never finds the host away.
      await followers.announce();
      followers.answer(room, caller);
      return true;
    });
  }

  command(caller: Caller, command: Command, origin?: string): Promise<void> {
    const { client } = caller;
    const isJoining = command.name === "room:join";
    return this.#rooms.run(command.request.room, async (open) => {
      const { stored, followers } = open;
      // Otherwise the other nodes would hear of the seat first, and show its player away for a moment.
      if (isJoining) await followers.announce(client.player);
      const outcome = await stored.change(
        async (room) => applyCommand(room, client.player, command, await this.#context(open, room)),
        origin,
      );
      if (outcome instanceof Refusal) return caller.reply(outcome);
      if (isJoining) followers.add(client, false);
      if (outcome.isChanged) followers.show(outcome.room, caller);
      else followers.answer(outcome.room, caller);
    });
  }

  /** A bot's turn, a deadline or the room's expiry. */
  wake(code: string): Promise<void> {
    return this.#rooms.run(code, async (open) => {
      const { stored, followers } = open;
      const outcome = await stored.change(async (room) => tick(room, await this.#context(open, room)));
      if (outcome instanceof Refusal) return (await stored.sweep()) ? followers.close() : undefined;
      if (outcome.isChanged) followers.show(outcome.room);
    });
  }

  async #context(
    { stored, followers }: OpenRoom,
    room: Pick<Room, "code" | "game" | "options">,
  ): Promise<Context> {
    const { games, suppliers, clock, random, settings } = this.#resources;
    const supplier = suppliers.get(room.game);
    return {
      game: gameOf(room, games),
      supplies: supplier && (await supplier.supply(room.options)),
      now: clock.now(),
      random,
      botDelayMs: settings.botDelay,
      awaySince: followers.room ? followers.presence(followers.room).awaySince : [null, null],
      servingSince: stored.servingSince,
      isPolite,
    };
  }
}
