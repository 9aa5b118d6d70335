import type { ReactionEvent } from "../../shared/protocol/events.ts";
import type { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { hasLeft } from "../../shared/room/receipts.ts";
import type { Room } from "../../shared/room/room.ts";
import { isAheadOfClock } from "../../shared/room/set-back.ts";
import { hasAwaitedArrived } from "../../shared/room/timers.ts";
import type { Listed, PeerListener } from "../store/peers.ts";
import type { Client } from "./client.ts";
import { NewerRoom, UnreadableRoom } from "./document.ts";
import { Followers } from "./followers.ts";
import type { Resources } from "./resources.ts";
import type { Scheduler } from "./scheduler.ts";
import { StoredRoom } from "./stored-room.ts";

/** Rooms are read again a batch at a time, so that a store which has just come back is not swamped. */
const RECOVERY = { waitMs: 250, batch: 200 };

/** The two halves of serving a room: keeping its document, and telling its followers. */
export interface OpenRoom {
  stored: StoredRoom;
  followers: Followers;
}

/** The rooms that this node is serving. A room is open only while it has followers or jobs. */
export class OpenRooms implements PeerListener {
  readonly #resources: Resources;
  readonly #scheduler: Scheduler;
  readonly #wake: (open: OpenRoom) => Promise<void>;
  readonly #rooms = new Map<string, OpenRoom>();
  /** The codes of the rooms that wait to be read again after a fault, longest first. */
  readonly #recovering = new Set<string>();
  /** When this node started, or last came through a fault. */
  #servingSince: number;
  #cancelRecovery: (() => void) | undefined;
  #isStopped = false;

  constructor(resources: Resources, scheduler: Scheduler, wake: (open: OpenRoom) => Promise<void>) {
    this.#wake = wake;
    this.#resources = resources;
    this.#scheduler = scheduler;
    this.#servingSince = resources.clock.now();
    resources.peers.listen(this);
  }

  get size(): number {
    return this.#rooms.size;
  }

  followersOf(code: string): Followers | undefined {
    return this.#rooms.get(code)?.followers;
  }

  /** The public rooms that a player follows through this node. */
  listed(): Listed[] {
    return [...this.#rooms.values()].flatMap(({ followers }) => followers.listed ?? []);
  }

  /** Runs a job on a room, which is opened for it if need be. */
  async run<T>(code: string, job: (open: OpenRoom) => Promise<T>): Promise<T> {
    this.checkClock();
    const open = this.#rooms.get(code) ?? this.#open(code);
    try {
      return await open.stored.run(async () => {
        const result = await job(open);
        if (this.#resources.peers.exist) await open.followers.announce();
        if (this.#needsTick(open)) {
          await this.#wake(open);
          await open.followers.announce();
        }
        return result;
      });
    } catch (error) {
      if (error instanceof UnreadableRoom || error instanceof NewerRoom) open.followers.forgetRoom();
      else this.#recoverSoon(code);
      throw error;
    } finally {
      this.#closeIfUnused(open);
    }
  }

  wake(code: string): Promise<void> {
    return this.run(code, this.#wake);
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
      const room = this.followersOf(code)?.room;
      return room && hasLeft(room, client.player);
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
    this.followersOf(event.room)?.relay(event);
  }

  gap(): void {
    this.#servingSince = this.#resources.clock.now();
    for (const [code, { stored }] of this.#rooms) {
      stored.noteFault();
      this.#recoverSoon(code);
    }
  }

  /** A stall, or a clock that has been set, is a gap like any other: the time skipped counts against nobody. */
  checkClock(): void {
    if (this.#resources.clock.hasJumped?.()) this.gap();
  }

  stop(): void {
    this.#isStopped = true;
    this.#cancelRecovery?.();
  }

  #open(code: string): OpenRoom {
    const followers = new Followers(code, this.#resources);
    const stored = new StoredRoom(code, this.#resources, this.#scheduler, followers, this.#servingSince);
    const open = { stored, followers };
    this.#rooms.set(code, open);
    return open;
  }

  /** What no wake-up time foresees: an arrival that a first clock or a line waits for, and a clock set back. */
  #needsTick({ followers }: OpenRoom): boolean {
    const { clock, settings } = this.#resources;
    const { room } = followers;
    if (!room) return false;
    if (isAheadOfClock(room, clock.now(), settings.botDelay)) return true;
    if (!room.line && !room.match?.isClockWaiting) return false;
    return hasAwaitedArrived(room, followers.presence(room));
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
    if (stored.isBusy || followers.areAny || this.#rooms.get(stored.code) !== open) return;
    followers.close();
    this.#rooms.delete(stored.code);
    this.#resources.peers.unsubscribe(stored.code);
  }
}
