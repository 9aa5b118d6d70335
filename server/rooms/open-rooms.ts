import type { ReactionEvent } from "../../shared/protocol/events.ts";
import { hasLeft } from "../../shared/room/receipts.ts";
import { LIMITS } from "../limits.ts";
import type { PeerListener } from "../store/peers.ts";
import type { Client } from "./client.ts";
import { UnreadableRoom } from "./document.ts";
import type { Node } from "./node.ts";
import { OpenRoom } from "./open-room.ts";

/** Rooms are read again a batch at a time, so that a store which has just come back is not swamped. */
const RESYNC = { waitMs: 250, batch: 200 };

/** The rooms that this node is serving. A room is open only while it has followers or jobs. */
export class OpenRooms implements PeerListener {
  /** When this node started, or last came through a fault. */
  servingSince: number;
  readonly #node: Node;
  readonly #rooms = new Map<string, OpenRoom>();
  /** The codes of the rooms that wait to be read again, longest first. */
  readonly #inDoubt = new Set<string>();
  #cancelResync: (() => void) | undefined;
  #stopped = false;

  constructor(node: Node) {
    this.#node = node;
    this.servingSince = node.clock.now();
    node.peers.listen(this);
  }

  get size(): number {
    return this.#rooms.size;
  }

  get(code: string): OpenRoom | undefined {
    return this.#rooms.get(code);
  }

  /** Runs a job on a room, after those before it. `isFresh` tells whether the room is known to be the stored one. */
  async visit<T>(code: string, job: (open: OpenRoom, isFresh: boolean) => Promise<T>): Promise<T> {
    const { peers, clock } = this.#node;
    const open = this.#rooms.get(code) ?? new OpenRoom(code, this.#node);
    if (open.queue.length >= LIMITS.jobsPerRoom) throw new Error(`Room ${code} has too many jobs waiting.`);
    this.#rooms.set(code, open);
    try {
      return await open.queue.run(async () => {
        const isFresh = !open.isSynced || !peers.exist;
        if (!open.isSynced) await open.sync();
        const result = await job(open, isFresh);
        if (peers.exist) await open.announce();
        return result;
      });
    } catch (error) {
      open.isSynced = false;
      open.failedAt = clock.now();
      if (error instanceof UnreadableRoom) open.room = null;
      else this.#doubt(open);
      throw error;
    } finally {
      this.#closeIfUnused(open);
    }
  }

  unfollow(client: Client, code: string): void {
    const open = this.#rooms.get(code);
    if (!open) return;
    open.unfollow(client);
    if (this.#node.peers.exist) void this.#tend(code);
    else this.#closeIfUnused(open);
  }

  /** Stops a client following one room whose seat it gave up. Tells whether it had any. */
  shedLeftRoom(client: Client): boolean {
    const left = [...client.rooms].find((code) => {
      const room = this.#rooms.get(code)?.room;
      return room && hasLeft(room, client.player);
    });
    if (left) this.unfollow(client, left);
    return left !== undefined;
  }

  committed(code: string, version: number): void {
    const isBehind = (open: OpenRoom): boolean => (open.room?.version ?? 0) < version;
    const open = this.#rooms.get(code);
    if (open && isBehind(open)) void this.#tend(code, async (open) => isBehind(open) && (await open.load()));
  }

  attendanceChanged(code: string): void {
    void this.#tend(code, (open) => open.readAttendance());
  }

  reacted(event: ReactionEvent): void {
    const open = this.#rooms.get(event.room);
    if (open) this.#node.post.send(open.audience.clients, "room:reaction", event);
  }

  gap(): void {
    this.servingSince = this.#node.clock.now();
    for (const open of this.#rooms.values()) this.#doubt(open);
  }

  stop(): void {
    this.#stopped = true;
    this.#cancelResync?.();
  }

  /** Visits an open room for its followers' sake. Resolves with false if that fails. */
  async #tend(code: string, job: (open: OpenRoom) => Promise<unknown> = async () => {}): Promise<boolean> {
    try {
      if (!this.#stopped && this.#rooms.has(code)) await this.visit(code, job);
      return true;
    } catch (err) {
      this.#node.log.warn({ err, code }, "A room could not be refreshed");
      return false;
    }
  }

  #doubt(open: OpenRoom): void {
    open.isSynced = false;
    this.#inDoubt.add(open.code);
    this.#resyncAfter(RESYNC.waitMs);
  }

  #resyncAfter(waitMs: number): void {
    if (this.#stopped || this.#inDoubt.size === 0) return;
    this.#cancelResync ??= this.#node.clock.after(waitMs, async () => {
      const codes = [...this.#inDoubt].slice(0, RESYNC.batch);
      for (const code of codes) this.#inDoubt.delete(code);
      const outcomes = await Promise.all(codes.map((code) => this.#tend(code)));
      this.#cancelResync = undefined;
      this.#resyncAfter(outcomes.includes(true) ? 0 : RESYNC.waitMs);
    });
  }

  #closeIfUnused(open: OpenRoom): void {
    // An empty room stays open until the other nodes have heard that it is empty.
    if (open.queue.length > 0 || open.audience.size > 0 || open.isAnnounced) return;
    if (this.#rooms.get(open.code) !== open) return;
    open.close();
    this.#rooms.delete(open.code);
    this.#node.peers.unsubscribe(open.code);
  }
}
