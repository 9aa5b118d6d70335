import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { type Change, changeTo } from "../../shared/room/change.ts";
import { isInhabited, type Room } from "../../shared/room/room.ts";
import { wakeAt } from "../../shared/room/timers.ts";
import { LIMITS } from "../limits.ts";
import { commitOf, readRoom } from "./document.ts";
import { Queue } from "./queue.ts";
import type { Resources } from "./resources.ts";
import type { Scheduler } from "./scheduler.ts";

const MAX_TRIES = 20;

/** A decision about a room: a change, a refusal, or undefined to leave it as it is. */
type Decide = (room: Room) => Promise<Change | Refusal | undefined>;

/** Whoever must hear of what is found in the store. */
export interface RoomListener {
  /** Comes before the first reading, and before the first after each fault. */
  resume(servingSince: number): Promise<void>;
  /** Null if there is no such room. */
  found(room: Room | null): Promise<void>;
}

/** This node's copy of one room's document. It alone knows how fresh that is, and it alone writes it. */
export class StoredRoom {
  readonly code: string;
  readonly #resources: Resources;
  readonly #scheduler: Scheduler;
  readonly #listener: RoomListener;
  readonly #queue = new Queue();
  #copy: Room | null = null;
  /** `held`: another node may have written since it was read. `lost`: it is unread, or there has been a fault. */
  #freshness: "fresh" | "held" | "lost" = "lost";
  /** When this room last came through a fault, or else when the node did. */
  #servingSince: number;

  constructor(
    code: string,
    resources: Resources,
    scheduler: Scheduler,
    listener: RoomListener,
    servingSince: number,
  ) {
    this.code = code;
    this.#resources = resources;
    this.#scheduler = scheduler;
    this.#listener = listener;
    this.#servingSince = servingSince;
  }

  get isBusy(): boolean {
    return this.#queue.length > 0;
  }

  get version(): number {
    return this.#copy?.version ?? 0;
  }

  /** After a fault nothing is known, so the next job starts by reading everything again. */
  noteFault(): void {
    this.#freshness = "lost";
    this.#servingSince = this.#resources.clock.now();
  }

  /** Runs a job after those before it. The methods below are for use within a job. */
  run<T>(job: () => Promise<T>): Promise<T> {
    if (this.#queue.length >= LIMITS.jobsPerRoom)
      throw new Error(`Room ${this.code} has too many jobs waiting.`);
    return this.#queue.run(async () => {
      try {
        if (this.#freshness === "lost") await this.#load();
        return await job();
      } catch (error) {
        this.noteFault();
        throw error;
      } finally {
        this.#age();
      }
    });
  }

  /** The room as the store has it, if there is one. */
  async read(): Promise<Room | undefined> {
    if (this.#freshness !== "fresh") await this.#load();
    return this.#living();
  }

  /** The same, for a job that has waited since its first reading. */
  readAgain(): Promise<Room | undefined> {
    this.#age();
    return this.read();
  }

  /** The commit loop: decides and saves, and starts again from the store whenever another node got there first. */
  async change(decide: Decide, origin?: string): Promise<{ room: Room; isChanged: boolean } | Refusal> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const room = this.#living();
      const decision = room ? await decide(room) : refuse("no_such_room");
      if (decision && !(decision instanceof Refusal)) {
        const saved = await this.#commit(decision, origin);
        if (saved) return { room: saved, isChanged: true };
        if (origin && (await this.#resources.store.findAlias(origin))) return refuse("seated_already");
      } else if (this.#freshness === "fresh") {
        // Compare-and-set catches a write from a stale copy, but nothing would catch an answer from one.
        return decision ?? (room ? { room, isChanged: false } : refuse("no_such_room"));
      }
      await this.#load();
    }
    throw new Error(`Room ${this.code} kept changing.`);
  }

  /** Saves a new room, unless its code or its origin is taken. */
  async create(change: Change, origin: string): Promise<Room | undefined> {
    return this.#copy ? undefined : this.#commit(change, origin);
  }

  /** Deletes the room if it has expired. Tells whether it did. */
  async sweep(): Promise<boolean> {
    if (!this.#copy || this.#living()) return false;
    return (
      (await this.#commit(changeTo({ ...this.#copy, seats: [null, null], line: undefined }))) !== undefined
    );
  }

  /** The room as saved, or undefined if the store did not take it. */
  async #commit(change: Change, origin?: string): Promise<Room | undefined> {
    const { store, clock } = this.#resources;
    const room = { ...change.room, version: this.version + 1 };
    const commit = commitOf(this.#copy, { ...change, room }, clock.now());
    commit.alias = origin;
    if (!(await store.commit(commit))) return undefined;
    this.#copy = isInhabited(room) ? room : null;
    this.#scheduler.expect(wakeAt(room));
    return room;
  }

  async #load(): Promise<void> {
    if (this.#freshness === "lost") {
      this.#freshness = "held";
      await this.#listener.resume(this.#servingSince);
    }
    const document = await this.#resources.store.load(this.code);
    this.#copy = document === null ? null : readRoom(this.code, document, this.#resources.games);
    if (this.#freshness === "held") this.#freshness = "fresh";
    await this.#listener.found(this.#copy);
  }

  #age(): void {
    if (this.#freshness === "fresh" && this.#resources.peers.exist) this.#freshness = "held";
  }

  /** An expired room is gone at once, though it is swept from the store a little later. */
  #living(): Room | undefined {
    return this.#copy && this.#copy.expiresAt > this.#resources.clock.now() ? this.#copy : undefined;
  }
}
