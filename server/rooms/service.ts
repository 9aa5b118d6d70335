import type { Game } from "../../shared/games/game.ts";
import { Refusal } from "../../shared/refusal.ts";
import { applyCommand, type Command } from "../../shared/room/commands.ts";
import { createRoom, type Setup } from "../../shared/room/create.ts";
import {
  type Change,
  type Context,
  changeTo,
  isInhabited,
  type Room,
  revise,
  seatOf,
} from "../../shared/room/room.ts";
import { tick, wakeAt } from "../../shared/room/timers.ts";
import { LIMITS } from "../limits.ts";
import { isPolite } from "../words/rude-words.ts";
import type { Caller } from "./client.ts";
import { gameOf } from "./document.ts";
import type { Node } from "./node.ts";
import type { OpenRoom } from "./open-room.ts";
import { OpenRooms } from "./open-rooms.ts";
import { Scheduler } from "./scheduler.ts";

const MAX_TRIES = 20;
const NOT_FOUND = new Refusal("not_found", "No room has that code. Check it, or ask for a new invite.");
const SEATED_ALREADY = new Refusal("not_allowed", "A copy of this command has found you a seat already.");
const CROWDED = new Refusal("rate_limited", "This room has all the spectators it can hold. Try again later.");

/** A pure decision about a room: a change, a refusal, or undefined to leave it as it is. */
type Decide = (room: Room, context: Context) => Change | Refusal | undefined;

/** The way of every change, by a player or by time: decide, commit, and only then tell anyone. */
export class RoomService {
  readonly rooms: OpenRooms;
  readonly scheduler: Scheduler;
  readonly #node: Node;

  constructor(node: Node) {
    this.#node = node;
    this.rooms = new OpenRooms(node);
    this.scheduler = new Scheduler(node, (code) => this.#wake(code));
  }

  /** Resolves with false, and no reply, if the code or the origin turned out to be taken. */
  create(caller: Caller, code: string, game: Game, setup: Setup, origin: string): Promise<boolean> {
    return this.rooms.visit(code, async (open) => {
      if (open.room) return false;
      const context = await this.#context(open, game, setup);
      const change = createRoom(code, caller.client.player, setup, context);
      if (change instanceof Refusal) caller.reply(change);
      else if (await this.#save(open, change, origin)) {
        open.follow(caller.client, false);
        // Before the code is out, so that a friend on another node never finds the host away.
        await open.announce();
        this.#answer(open, change.room, caller);
      } else return false;
      return true;
    });
  }

  command(caller: Caller, command: Command, origin?: string): Promise<void> {
    const { client } = caller;
    return this.rooms.visit(command.request.room, async (open, isFresh) => {
      // Otherwise the other nodes would hear of the seat first, and show its player away for a moment.
      if (command.name === "room:join") await open.announce(client.player);
      const decide: Decide = (room, context) => applyCommand(room, client.player, command, context);
      const outcome = await this.#settle(open, isFresh, decide, origin);
      if (outcome instanceof Refusal) return caller.reply(outcome);
      if (command.name === "room:join") open.follow(client, false);
      if (!outcome.changed) return this.#answer(open, outcome.room, caller);
      open.show(outcome.room, caller);
      if (!isInhabited(outcome.room)) open.close();
    });
  }

  watch(caller: Caller, code: string, spectate: boolean): Promise<void> {
    return this.read(code, caller, async (room, open) => {
      const isSpectator = spectate || seatOf(room, caller.client.player) === null;
      if (isSpectator && open.audience.size >= LIMITS.followersPerRoom) return caller.reply(CROWDED);
      open.follow(caller.client, spectate);
      this.#answer(open, room, caller, spectate);
    });
  }

  /** Runs a job on the room as the store has it, or tells the caller that there is none. */
  read(
    code: string,
    caller: { reply(refusal: Refusal): void },
    job: (room: Room, open: OpenRoom) => Promise<void>,
  ): Promise<void> {
    return this.rooms.visit(code, async (open, isFresh) => {
      if (!isFresh) await open.load();
      const room = this.#living(open);
      return room ? job(room, open) : caller.reply(NOT_FOUND);
    });
  }

  /** The room as the store has it, if there is one. */
  async find(code: string): Promise<Room | undefined> {
    let found: Room | undefined;
    await this.read(code, { reply: () => {} }, async (room) => {
      found = room;
    });
    return found;
  }

  /** Decides and commits, from the stored room again each time another node got there first. */
  async #settle(
    open: OpenRoom,
    isFresh: boolean,
    decide: Decide,
    origin?: string,
  ): Promise<{ room: Room; changed: boolean } | Refusal> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      if (tries > 0) await open.load();
      const room = this.#living(open);
      // Compare-and-set catches a write from a stale copy, but nothing catches a reply that writes nothing.
      const mayAnswer = isFresh || tries > 0;
      if (!room) {
        if (mayAnswer) return NOT_FOUND;
        continue;
      }
      const game = gameOf(room, this.#node.games);
      const decision = decide(room, await this.#context(open, game, room));
      if (decision === undefined || decision instanceof Refusal) {
        if (mayAnswer) return decision ?? { room, changed: false };
        continue;
      }
      const next = revise(decision.room, { version: room.version + 1 });
      if (await this.#save(open, { room: next, entries: decision.entries }, origin))
        return { room: next, changed: true };
      if (origin && (await this.#node.store.findOrigin(origin))) return SEATED_ALREADY;
    }
    throw new Error(`Room ${open.code} kept changing.`);
  }

  /** A bot's turn, a deadline or the room's expiry. */
  #wake(code: string): Promise<void> {
    return this.rooms.visit(code, async (open, isFresh) => {
      const outcome = await this.#settle(open, isFresh, tick);
      if (!(outcome instanceof Refusal)) return outcome.changed ? open.show(outcome.room) : undefined;
      const expired = open.room;
      if (!expired) return;
      const emptied = revise(expired, { version: expired.version + 1, seats: [null, null] });
      if (await open.save(changeTo(emptied))) open.close();
    });
  }

  async #save(open: OpenRoom, change: Change, origin: string | undefined): Promise<boolean> {
    const isSaved = await open.save(change, origin);
    if (isSaved) this.scheduler.expect(wakeAt(change.room));
    return isSaved;
  }

  #answer(open: OpenRoom, room: Room, { client, reply }: Caller, spectate = false): void {
    reply({ ok: true, room: open.view(room, spectate ? null : seatOf(room, client.player)) });
  }

  /** An expired room is gone at once, though it is swept from the store a little later. */
  #living({ room }: OpenRoom): Room | undefined {
    return room && room.expiresAt > this.#node.clock.now() ? room : undefined;
  }

  async #context(open: OpenRoom, game: Game, of: Pick<Room, "game" | "options">): Promise<Context> {
    const { suppliers, clock, random, settings } = this.#node;
    const supplies = await suppliers.get(of.game)?.supply(of.options);
    return {
      game,
      supplies,
      now: clock.now(),
      random,
      botDelayMs: settings.botDelay,
      awaySince: open.room ? open.presence(open.room).awaySince : [null, null],
      servingSince: Math.max(this.rooms.servingSince, open.failedAt),
      isPolite,
    };
  }
}
