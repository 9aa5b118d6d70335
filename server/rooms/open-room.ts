import type { AnyRoomView } from "../../shared/protocol/views.ts";
import { type Change, isInhabited, type Room, seatOf } from "../../shared/room/room.ts";
import { type Presence, viewOf } from "../../shared/room/view.ts";
import { SEATS, type Seat } from "../../shared/seat.ts";
import { Audience } from "./audience.ts";
import type { Caller, Client } from "./client.ts";
import { commitOf, gameOf, readRoom } from "./document.ts";
import type { Node } from "./node.ts";
import { Queue } from "./queue.ts";

/** Comings and goings are gathered for this long, and longer in a crowd, so that they cause no storm of views. */
const PRESENCE_WAIT_MS = { least: 50, perFollower: 1 };

const NOBODY = JSON.stringify({ players: [], spectators: 0 });

/** A room that this node is serving: its cached copy, its followers and its queue of jobs. */
export class OpenRoom {
  readonly code: string;
  readonly queue = new Queue();
  readonly audience = new Audience();
  /** As last loaded or saved. Null if there is no such room. */
  room: Room | null = null;
  /** False at first, and after any fault: `room` and the audience elsewhere must be read again. */
  isSynced = false;
  /** When a job on this room last failed. */
  failedAt = -Infinity;
  reactions = { second: 0, count: 0 };
  readonly #node: Node;
  /** What the other nodes were last told of who is here. Undefined while that is in doubt. */
  #announced: string | undefined = NOBODY;
  #presenceChanged = false;
  #cancelPresence: (() => void) | undefined;

  constructor(code: string, node: Node) {
    this.code = code;
    this.#node = node;
  }

  /** Whether the other nodes may believe that someone is here. */
  get isAnnounced(): boolean {
    return this.room !== null && this.#announced !== NOBODY;
  }

  /** Subscribes before it loads, so that no commit falls between the two. */
  async sync(): Promise<void> {
    this.isSynced = true;
    if (this.#announced !== NOBODY) this.#announced = undefined;
    await this.#node.peers.subscribe(this.code);
    await this.readAttendance();
    if (this.audience.forgiveAbsence()) this.#showPresenceSoon();
    await this.load();
  }

  /** Reads the room from the store, and shows the followers anything new. */
  async load(): Promise<void> {
    const document = await this.#node.store.load(this.code);
    const room = document === null ? null : readRoom(this.code, document, this.#node.games);
    const before = this.room;
    // The room may be read before the notice of its new player arrives.
    if (room && before && room.sitting !== before.sitting) await this.readAttendance();
    this.room = room;
    if (room?.version === before?.version) return;
    if (!room) this.close();
    // Only a restored backup lowers a version, and within one connection versions never go back.
    else if (before && room.version < before.version)
      for (const client of this.audience.clients) this.#node.post.drop(client);
    else this.show(room);
  }

  /** Saves a change, unless the stored room has moved on. Nobody is told yet. */
  async save(change: Change, origin?: string): Promise<boolean> {
    const { store, games, clock } = this.#node;
    const commit = commitOf(this.room, change, gameOf(change.room, games), clock.now());
    commit.origin = origin;
    if (!(await store.commit(commit))) return false;
    this.room = isInhabited(change.room) ? change.room : null;
    return true;
  }

  presence(room: Room): Presence {
    return this.audience.presence(room, this.#node.clock.now());
  }

  view(room: Room, viewer: Seat | null, presence: Presence = this.presence(room)): AnyRoomView {
    return viewOf(room, gameOf(room, this.#node.games), viewer, presence, this.#node.clock.now());
  }

  /**
   * Sends each follower its view. Whoever caused the change is answered instead: after the opponent, who is
   * the one waiting to see it, and before the spectators, who may be thousands.
   */
  show(room: Room, cause?: Caller): void {
    const { post } = this.#node;
    const presence = this.presence(room);
    const viewFor = (viewer: Seat | null): AnyRoomView => this.view(room, viewer, presence);
    const groups: [Client[], Client[], Client[]] = [[], [], []];
    for (const client of this.audience.clients) {
      if (client !== cause?.client) groups[this.audience.viewerOf(client, room) ?? 2].push(client);
    }
    for (const seat of SEATS)
      if (groups[seat].length > 0) post.send(groups[seat], "room:state", viewFor(seat));
    cause?.reply({ ok: true, room: viewFor(seatOf(room, cause.client.player)) });
    if (groups[2].length > 0) post.send(groups[2], "room:state", viewFor(null));
    this.#presenceChanged = false;
  }

  follow(client: Client, spectate: boolean): void {
    if (!client.connected) return;
    const hasCompany = this.audience.size > (client.rooms.has(this.code) ? 1 : 0);
    client.rooms.add(this.code);
    this.audience.add(client, spectate);
    if (hasCompany) this.#showPresenceSoon();
  }

  unfollow(client: Client): void {
    client.rooms.delete(this.code);
    this.audience.remove(client);
    this.#showPresenceSoon();
  }

  async readAttendance(): Promise<void> {
    const before = JSON.stringify(this.audience.elsewhere);
    this.audience.elsewhere = await this.#node.peers.attendance(this.code);
    if (JSON.stringify(this.audience.elsewhere) !== before) this.#showPresenceSoon();
  }

  /** Tells the other nodes who is here, or is about to sit down, if that has changed. */
  async announce(newcomer?: string): Promise<void> {
    if (!this.room || !this.#node.peers.exist) return;
    const attendance = this.audience.attendanceHere(this.room);
    if (newcomer && !attendance.players.includes(newcomer)) attendance.players.push(newcomer);
    const text = JSON.stringify(attendance);
    if (text === this.#announced) return;
    this.#announced = undefined;
    await this.#node.peers.announce(this.code, attendance);
    this.#announced = text;
  }

  /** Lets go of any followers, since the room is gone or nobody here needs it. */
  close(): void {
    const { clients } = this.audience;
    if (clients.length > 0) this.#node.post.send(clients, "room:closed", { room: this.code });
    for (const client of clients) this.unfollow(client);
    this.#cancelPresence?.();
    this.#cancelPresence = undefined;
  }

  #showPresenceSoon(): void {
    if (this.audience.size === 0) return;
    this.#presenceChanged = true;
    const waitMs = PRESENCE_WAIT_MS.least + PRESENCE_WAIT_MS.perFollower * this.audience.size;
    this.#cancelPresence ??= this.#node.clock.after(waitMs, () => {
      this.#cancelPresence = undefined;
      if (this.room && this.#presenceChanged) this.show(this.room);
    });
  }
}
