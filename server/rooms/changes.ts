import { gameOf } from "../../shared/games/registry.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { botIn, botTurnIn } from "../../shared/room/bot.ts";
import { applyCommand, type Command } from "../../shared/room/commands.ts";
import type { Context, Equipment, Presence } from "../../shared/room/context.ts";
import { createRoom, type Setup } from "../../shared/room/create.ts";
import { findMember, isInhabited, matchInPlay, type Room, type Terms } from "../../shared/room/room.ts";
import { tick } from "../../shared/room/timers.ts";
import { isPolite } from "../manners/rude-words.ts";
import { admit, checkSetup } from "./admission.ts";
import type { Caller } from "./client.ts";
import type { Followers } from "./followers.ts";
import type { OpenRoom, OpenRooms } from "./open-rooms.ts";
import type { Resources } from "./resources.ts";

const ONLY_ITS_MAKER: Presence = {
  awaySince: [null, null],
  isPresent: () => true,
  spectators: 0,
  ballots: {},
  servingSince: 0,
};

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
    return this.#rooms.run(code, async ({ stored, followers }) => {
      const context = this.#context(await this.#equip(setup), ONLY_ITS_MAKER);
      const room = await stored.create(createRoom(code, caller.client.player, setup, context), origin);
      if (!room) return false;
      followers.show(room);
      followers.add(caller.client);
      // Before the code is out, so that a friend on another node never finds the host away.
      await followers.announce();
      followers.answer(room, caller);
      return true;
    });
  }

  command(caller: Caller, command: Command, origin?: string): Promise<void> {
    const { client } = caller;
    const isComingIn = command.name === "room:join" || command.name === "room:queue";
    return this.#rooms.run(command.request.room, async ({ stored, followers }) => {
      // Otherwise the other nodes would hear of the seat first, and show its player away for a moment.
      if (isComingIn) await followers.announce(client.player);
      const outcome = await stored.change(async (room) => {
        const context = await this.#contextOf(room, followers, isComingIn ? client.player : undefined);
        if (command.name === "room:propose")
          context.proposed = await this.#judge(room, client.player, command);
        return applyCommand(room, client.player, command, context);
      }, origin);
      if (outcome instanceof Refusal) return caller.reply(outcome);
      if (isComingIn) followers.add(client);
      if (!isInhabited(outcome.room)) this.#resources.roomQuota.giveBack(client);
      if (outcome.isChanged) followers.show(outcome.room, caller);
      else followers.answer(outcome.room, caller);
    });
  }

  /** Does whatever is due in a room with no command: a bot's move, a deadline, a vote, the line or its expiry. */
  async wake({ stored, followers }: OpenRoom): Promise<void> {
    const outcome = await stored.change(async (room) => {
      const context = await this.#contextOf(room, followers);
      if (room.match && context.now >= (room.botMovesAt ?? Infinity))
        context.botMove = await this.#resources.suppliers
          .get(room.game)
          ?.think?.(botTurnIn(room, room.match, context));
      return tick(room, context);
    });
    if (outcome instanceof Refusal) return (await stored.sweep()) ? followers.close() : undefined;
    if (outcome.isChanged) followers.show(outcome.room);
  }

  async #contextOf(room: Room, followers: Followers, newcomer?: string): Promise<Context> {
    const { proposal, vote } = room;
    const equipment = await this.#equip(room);
    const proposed =
      proposal && !matchInPlay(room) ? { ...(await this.#equip(proposal)), terms: proposal } : undefined;
    if (vote) await followers.readBallots(vote.id);
    const presence = followers.presence(room);
    const isPresent = (player: string): boolean => player === newcomer || presence.isPresent(player);
    return this.#context(equipment, newcomer ? { ...presence, isPresent } : presence, proposed);
  }

  #context({ game, supplies }: Equipment, presence: Presence, proposed?: Context["proposed"]): Context {
    const { clock, random, settings } = this.#resources;
    return {
      game,
      supplies,
      proposed,
      now: clock.now(),
      random,
      presence,
      botDelayMs: settings.botDelay,
      isPolite,
    };
  }

  async #equip(terms: Terms): Promise<Equipment> {
    const { games, suppliers } = this.#resources;
    const supplier = suppliers.get(terms.game);
    return { game: gameOf(terms, games), supplies: supplier && (await supplier.supply(terms.options)) };
  }

  /** A proposal passes the checks of a new room. */
  async #judge(
    room: Room,
    player: string,
    { request }: Command<"room:propose">,
  ): Promise<Context["proposed"]> {
    if (!findMember(room, player)) return undefined;
    const { id, game, options } = request;
    const asked = checkSetup(
      { id, game, options, bot: botIn(room)?.level, public: room.isPublic },
      this.#resources.games,
    );
    const setup = asked instanceof Refusal ? asked : await admit(asked, player, this.#resources);
    if (setup instanceof Refusal) return setup;
    const terms = { game, options: setup.options, turnSeconds: setup.turnSeconds };
    return { ...(await this.#equip(terms)), terms };
  }
}
