import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { type Change, changeTo } from "../../shared/room/change.ts";
import { isKept, type Room } from "../../shared/room/room.ts";
import { LIMITS } from "../limits.ts";
import { commitOf, readRoom } from "./document.ts";
import { Queue } from "./queue.ts";
import type { Resources } from "./resources.ts";

const MAX_TRIES = 20;

/** A decision about a room: a change, a refusal, or undefined to leave it as it is. */
type Decide = (room: Room) => Promise<Change | Refusal | undefined>;

/** Whoever must hear of what is found in the store. */
export interface RoomListener {
  /** Comes before the first reading, and before the first after each fault. */
  resume(servingSince: number): Promise<void>;
  /** Another version has been read. It becomes the node's copy once this resolves. */
  prepare(room: Room, before: Room | null): Promise<void>;
  /** The copy has been replaced by another version, or by null if the room has gone. */
  found(room: Room | null, before: Room | null): void;
}

/** This node's copy of one room's document. It alone knows how fresh that is, and it alone writes it. */
export class StoredRoom {
  readonly code: string;
  readonly #resources: Resources;
  readonly #onSaved: (room: Room) => void;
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
    onSaved: (room: Room) => void,
    listener: RoomListener,
    servingSince: number,
  ) {
    this.code = code;
    this.#resources = resources;
    this.#onSaved = onSaved;
    this.#listener = listener;
    this.#servingSince = servingSince;
  }

  get isBusy(): boolean {
    return this.#queue.length > 0;
  }

  /** The room as it was last read or saved, with no wait. Another node may have changed it since. */
  get copy(): Room | null {
    return this.#copy;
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
  async change(decide: Decide, alias?: string): Promise<{ room: Room; isChanged: boolean } | Refusal> {
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const room = this.#living();
      const decision = room ? await decide(room) : refuse("no_such_room");
      if (decision && !(decision instanceof Refusal)) {
        const saved = await this.#commit(decision, alias);
        if (saved) return { room: saved, isChanged: true };
        if (alias && (await this.#resources.store.findAlias(alias))) return refuse("seated_already");
      } else if (this.#freshness === "fresh") {
        // Compare-and-set catches a write from a stale copy, but nothing would catch an answer from one.
        return decision ?? (room ? { room, isChanged: false } : refuse("no_such_room"));
      }
      await this.#load();
    }
    throw new Error(`Room ${this.code} kept changing.`);
  }

  /** Saves a new room, unless its code or its alias is taken. */
  async create(change: Change, alias: string): Promise<Room | undefined> {
    return this.#copy ? undefined : this.#commit(change, alias);
  }

  /** Deletes the room if it has expired. Tells whether it did. */
  async sweep(): Promise<boolean> {
    if (!this.#copy || this.#living()) return false;
    const emptied: Room = { ...this.#copy, seats: [null, null], line: undefined, isClosed: undefined };
    return (await this.#commit(changeTo(emptied))) !== undefined;
  }

  /** The room as saved, or undefined if the store did not take it. */
  async #commit(change: Change, alias?: string): Promise<Room | undefined> {
    const { store, clock } = this.#resources;
    const room = { ...change.room, version: this.version + 1 };
    room.isUnindexed &&= undefined;
    const commit = commitOf(this.#copy, { ...change, room }, clock.now());
    commit.alias = alias;
    if (!(await store.commit(commit))) return undefined;
    this.#copy = isKept(room) ? room : null;
    this.#onSaved(room);
    for (const notice of change.notices ?? []) this.#resources.notify?.(room, notice);
    return room;
  }

  async #load(): Promise<void> {
    if (this.#freshness === "lost") {
      this.#freshness = "held";
      await this.#listener.resume(this.#servingSince);
    }
    const document = await this.#resources.store.load(this.code);
    const [before, room] = [this.#copy, document === null ? null : this.#parse(document)];
    if (this.#freshness === "held") this.#freshness = "fresh";
    const isNews = room?.version !== before?.version;
    if (room && isNews) await this.#listener.prepare(room, before);
    this.#copy = room;
    if (isNews) this.#listener.found(room, before);
  }

  /** A room that cannot be read is shown to nobody until it can. */
  #parse(document: string): Room {
    try {
      return readRoom(this.code, document, this.#resources.games);
    } catch (error) {
      this.#copy = null;
      throw error;
    }
  }

  #age(): void {
    if (this.#freshness === "fresh" && this.#resources.peers.exist) this.#freshness = "held";
  }

  /** An expired room is gone at once, though it is swept from the store a little later. */
  #living(): Room | undefined {
    return this.#copy && this.#copy.expiresAt > this.#resources.clock.now() ? this.#copy : undefined;
  }
}
