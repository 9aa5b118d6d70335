import type { ReactionEvent } from "../../shared/protocol/events.ts";
import type { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { hasLeft } from "../../shared/room/receipts.ts";
import { findMember, type Room } from "../../shared/room/room.ts";
import { needsTick } from "../../shared/room/timers.ts";
import { Alarm } from "../clock.ts";
import { LIMITS } from "../limits.ts";
import { idIn } from "../players/players.ts";
import type { Listed, PeerListener } from "../store/peers.ts";
import type { Role } from "./audience.ts";
import { type OpenRoom, runTick } from "./changes.ts";
import type { Caller, Client } from "./client.ts";
import { NewerRoom, UnreadableRoom } from "./document.ts";
import { Followers } from "./followers.ts";
import type { Resources } from "./resources.ts";
import { StoredRoom } from "./stored-room.ts";
import { voterStatus } from "./voting.ts";

/** Rooms are read again a batch at a time, so that a store which has just come back is not swamped. */
const RECOVERY = { waitMs: 250, batch: 200 };

/** How often to look for a stall, or a clock that has been set. */
const CLOCK_CHECK_MS = 1_000;

/** The rooms that this node is serving. A room is open only while it has followers or jobs. */
export class OpenRooms implements PeerListener {
  readonly #resources: Resources;
  readonly #onSaved: (room: Room) => void;
  readonly #clockAlarm: Alarm;
  readonly #rooms = new Map<string, OpenRoom>();
  /** The codes of the rooms that wait to be read again after a fault, longest first. */
  readonly #recovering = new Set<string>();
  /** When this node started, or last came through a fault. */
  #servingSince: number;
  #cancelRecovery: (() => void) | undefined;
  #isStopped = false;

  constructor(resources: Resources, onSaved: (room: Room) => void) {
    this.#resources = resources;
    this.#onSaved = onSaved;
    this.#servingSince = resources.clock.now();
    resources.peers.pubSub.listen(this);
    this.#clockAlarm = new Alarm(resources.clock, () => this.#checkClock());
  }

  get size(): number {
    return this.#rooms.size;
  }

  /** The room, if it is open. Its copy can be looked at with no wait, but only a job may change it. */
  get(code: string): OpenRoom | undefined {
    return this.#rooms.get(code);
  }

  /** The public rooms that a player follows through this node. */
  listed(): Listed[] {
    return [...this.#rooms.values()].flatMap(
      ({ stored, followers }) => (stored.copy && followers.audience.listing(stored.copy)) ?? [],
    );
  }

  /** Runs a job on a room, which is opened for it if need be. */
  async run<T>(code: string, job: (open: OpenRoom) => Promise<T>): Promise<T> {
    this.#checkClock();
    const open = this.#rooms.get(code) ?? this.#open(code);
    try {
      return await open.stored.run(async () => {
        const result = await job(open);
        if (this.#resources.peers.exist) await open.followers.announce();
        if (this.#needsTick(open)) {
          await runTick(open, this.#resources);
          await open.followers.announce();
        }
        return result;
      });
    } catch (error) {
      if (!(error instanceof UnreadableRoom || error instanceof NewerRoom)) this.#recoverSoon(code);
      throw error;
    } finally {
      this.#closeIfUnused(open);
    }
  }

  wake(code: string): Promise<void> {
    return this.run(code, (open) => runTick(open, this.#resources));
  }

  /** Runs a job on the room as the store has it, or tells the caller that there is none. */
  read(
    code: string,
    caller: { reply(refusal: Refusal): void },
    job: (room: Room, open: OpenRoom) => Promise<void>,
  ): Promise<void> {
    return this.run(code, async (open) => {
      const room = await open.stored.read();
      return room ? job(room, open) : caller.reply(refuse("no_such_room"));
    });
  }

  /** The room as the store has it, if there is one. */
  find(code: string): Promise<Room | undefined> {
    return this.run(code, ({ stored }) => stored.read());
  }

  /** Makes the caller a follower of the room. */
  watch(caller: Caller, code: string, role: Role): Promise<void> {
    return this.read(code, caller, async (room, { followers }) => {
      const belongs = role === "person" && findMember(room, idIn(room, caller.client));
      if (!belongs && followers.audience.size >= LIMITS.followersPerRoom)
        return caller.reply(refuse("too_many_spectators"));
      if (room.vote) await followers.audience.readBallots(room.vote.id);
      const status =
        belongs || role === "screen" ? undefined : await voterStatus(room, caller.client, this.#resources);
      followers.add(caller.client, room, role);
      followers.answer(room, { ...caller, reply: (answer) => caller.reply({ ...answer, ...status }) }, role);
    });
  }

  unfollow(client: Client, code: string): void {
    const open = this.#rooms.get(code);
    if (!open) return;
    open.followers.remove(client);
    if (this.#resources.peers.exist) void this.#refresh(code);
    else this.#closeIfUnused(open);
  }

  /** Stops a client following one room whose seat it gave up. Tells whether it had any. */
  unfollowLeftRoom(client: Client): boolean {
    const left = [...client.rooms].find((code) => {
      const room = this.get(code)?.stored.copy;
      return room && hasLeft(room, idIn(room, client));
    });
    if (left) this.unfollow(client, left);
    return left !== undefined;
  }

  committed(code: string, version: number): void {
    const stored = this.#rooms.get(code)?.stored;
    if (!stored || stored.version >= version) return;
    void this.#refresh(code, async () => stored.version < version && stored.read());
  }

  attendanceChanged(code: string): void {
    void this.#refresh(code, ({ followers }) => followers.readAttendance());
  }

  reacted(event: ReactionEvent): void {
    this.get(event.room)?.followers.relay(event);
  }

  resync(): void {
    this.#servingSince = this.#resources.clock.now();
    for (const [code, { stored }] of this.#rooms) {
      stored.noteFault();
      this.#recoverSoon(code);
    }
  }

  stop(): void {
    this.#isStopped = true;
    this.#cancelRecovery?.();
    this.#clockAlarm.clear();
  }

  #open(code: string): OpenRoom {
    const followers = new Followers(code, this.#resources, (): Room | null => stored.copy);
    const stored = new StoredRoom(code, this.#resources, this.#onSaved, followers, this.#servingSince);
    const open = { stored, followers };
    this.#rooms.set(code, open);
    return open;
  }

  #needsTick({ stored: { copy }, followers }: OpenRoom): boolean {
    const { clock, settings } = this.#resources;
    if (!copy) return false;
    return needsTick(copy, {
      presence: followers.audience.presence(copy),
      now: clock.now(),
      botDelayMs: settings.botDelay,
    });
  }

  /** Time skipped by a stall, or by setting the clock, counts against nobody. */
  #checkClock(): void {
    const { clock } = this.#resources;
    if (!clock.hasJumped || this.#isStopped) return;
    if (clock.hasJumped()) this.resync();
    this.#clockAlarm.set(CLOCK_CHECK_MS);
  }

  /** Runs a job that nobody waits for, if the room is still open. Resolves with false if it fails. */
  async #refresh(code: string, job: (open: OpenRoom) => Promise<unknown> = async () => {}): Promise<boolean> {
    try {
      if (!this.#isStopped && this.#rooms.has(code)) await this.run(code, job);
      return true;
    } catch (err) {
      this.#resources.log.warn({ err, code }, "A room could not be refreshed");
      return false;
    }
  }

  #recoverSoon(code: string): void {
    this.#recovering.add(code);
    this.#recoverAfter(RECOVERY.waitMs);
  }

  #recoverAfter(waitMs: number): void {
    if (this.#isStopped || this.#recovering.size === 0) return;
    this.#cancelRecovery ??= this.#resources.clock.after(waitMs, async () => {
      const codes = [...this.#recovering].slice(0, RECOVERY.batch);
      for (const code of codes) this.#recovering.delete(code);
      const outcomes = await Promise.all(codes.map((code) => this.#refresh(code)));
      this.#cancelRecovery = undefined;
      this.#recoverAfter(outcomes.includes(true) ? 0 : RECOVERY.waitMs);
    });
  }

  #closeIfUnused(open: OpenRoom): void {
    const { stored, followers } = open;
    const { size, isAnnounced } = followers.audience;
    const isFollowed = size > 0 || (stored.copy !== null && isAnnounced);
    if (stored.isBusy || isFollowed || this.#rooms.get(stored.code) !== open) return;
    followers.close();
    this.#rooms.delete(stored.code);
    this.#resources.peers.pubSub.unsubscribe(stored.code);
  }
}
