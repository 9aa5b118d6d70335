import type { ReactionEvent } from "../../shared/protocol/events.ts";
import type { AnyRoomView } from "../../shared/protocol/views.ts";
import { isInhabited, type Room, seatOf } from "../../shared/room/room.ts";
import { type Presence, viewOf } from "../../shared/room/view.ts";
import { SEATS, type Seat } from "../../shared/seat.ts";
import { Audience } from "./audience.ts";
import type { Caller, Client } from "./client.ts";
import { gameOf } from "./document.ts";
import type { Resources } from "./resources.ts";
import type { RoomListener } from "./stored-room.ts";

/** Comings and goings are gathered for this long, and longer among many, so that they cause no storm of views. */
const PRESENCE_WAIT_MS = { least: 50, perFollower: 1 };

const NOBODY = JSON.stringify({ players: [], spectators: 0 });

/** Tells those who follow a room through this node what becomes of it, and the other nodes who they are. */
export class Followers implements RoomListener {
  readonly #code: string;
  readonly #resources: Resources;
  readonly #audience = new Audience();
  #room: Room | null = null;
  /** What the other nodes were last told of who is here. Undefined if that is not known. */
  #announced: string | undefined = NOBODY;
  #cancelShowing: (() => void) | undefined;

  constructor(code: string, resources: Resources) {
    this.#code = code;
    this.#resources = resources;
  }

  get size(): number {
    return this.#audience.size;
  }

  /** The room as they were last shown it. */
  get room(): Room | null {
    return this.#room;
  }

  /** Whether anyone follows the room here, or the other nodes may believe so. */
  get areAny(): boolean {
    return this.size > 0 || (this.#room !== null && this.#announced !== NOBODY);
  }

  get includePlayer(): boolean {
    return this.#room !== null && this.#audience.attendanceHere(this.#room).players.length > 0;
  }

  presence(room: Room): Presence {
    return this.#audience.presence(room, this.#resources.clock.now());
  }

  viewerOf(client: Client, room: Room): Seat | null {
    return this.#audience.viewerOf(client, room);
  }

  view(room: Room, viewer: Seat | null, presence: Presence = this.presence(room)): AnyRoomView {
    const { games, clock } = this.#resources;
    return viewOf(room, gameOf(room, games), viewer, presence, clock.now());
  }

  /** Subscribes before the room is read, so that no commit falls between the two. */
  async resume(): Promise<void> {
    if (this.#announced !== NOBODY) this.#announced = undefined;
    await this.#resources.peers.subscribe(this.#code);
    await this.readAttendance();
    if (this.#audience.forgiveAbsence()) this.#showSoon();
  }

  async found(room: Room | null): Promise<void> {
    const before = this.#room;
    if (room?.version === before?.version) return;
    if (!room) return this.close();
    // The room may be read before the notice of its new player arrives.
    if (before && room.sitting !== before.sitting) await this.readAttendance();
    if (!before || room.version > before.version) return this.show(room);
    // Only a restored backup lowers a version, and within one connection versions never go back.
    this.#room = room;
    for (const client of this.#audience.clients) this.#resources.sender.drop(client);
  }

  /**
   * Sends each follower its view. Whoever caused the change is answered instead: after the opponent, who is
   * the one waiting to see it, and before the spectators, who may be thousands.
   */
  show(room: Room, cause?: Caller): void {
    const { sender } = this.#resources;
    this.#room = room;
    this.#stopWaiting();
    const presence = this.presence(room);
    const viewFor = (viewer: Seat | null): AnyRoomView => this.view(room, viewer, presence);
    const groups: [Client[], Client[], Client[]] = [[], [], []];
    for (const client of this.#audience.clients) {
      if (client !== cause?.client) groups[this.viewerOf(client, room) ?? 2].push(client);
    }
    for (const seat of SEATS)
      if (groups[seat].length > 0) sender.send(groups[seat], "room:state", viewFor(seat));
    cause?.reply({ ok: true, room: viewFor(seatOf(room, cause.client.player)) });
    if (groups[2].length > 0) sender.send(groups[2], "room:state", viewFor(null));
    if (!isInhabited(room)) this.close();
  }

  /** Gives one caller the view, and the others nothing. */
  answer(room: Room, { client, reply }: Caller, spectate = false): void {
    reply({ ok: true, room: this.view(room, spectate ? null : seatOf(room, client.player)) });
  }

  relay(event: ReactionEvent): void {
    this.#resources.sender.send(this.#audience.clients, "room:reaction", event);
  }

  add(client: Client, spectate: boolean): void {
    if (!client.connected) return;
    const hasCompany = this.size > (client.rooms.has(this.#code) ? 1 : 0);
    client.rooms.add(this.#code);
    this.#audience.add(client, spectate);
    if (hasCompany) this.#showSoon();
  }

  remove(client: Client): void {
    client.rooms.delete(this.#code);
    this.#audience.remove(client);
    this.#showSoon();
  }

  async readAttendance(): Promise<void> {
    const elsewhere = await this.#resources.peers.attendance(this.#code);
    if (this.#audience.learn(elsewhere)) this.#showSoon();
  }

  /** Tells the other nodes who is here, or is about to sit down, if that has changed. */
  async announce(newcomer?: string): Promise<void> {
    const { peers } = this.#resources;
    if (!this.#room || !peers.exist) return;
    const attendance = this.#audience.attendanceHere(this.#room);
    if (newcomer && !attendance.players.includes(newcomer)) attendance.players.push(newcomer);
    const text = JSON.stringify(attendance);
    if (text === this.#announced) return;
    this.#announced = undefined;
    await peers.announce(this.#code, attendance);
    this.#announced = text;
  }

  /** Shows nothing more until the room can be read again. */
  forgetRoom(): void {
    this.#room = null;
    this.#stopWaiting();
  }

  /** Lets go of any followers, since the room is gone or nobody here needs it. */
  close(): void {
    const { clients } = this.#audience;
    if (clients.length > 0) this.#resources.sender.send(clients, "room:closed", { room: this.#code });
    for (const client of clients) this.remove(client);
    this.forgetRoom();
  }

  #showSoon(): void {
    if (this.size === 0) return;
    const waitMs = PRESENCE_WAIT_MS.least + PRESENCE_WAIT_MS.perFollower * this.size;
    this.#cancelShowing ??= this.#resources.clock.after(waitMs, () => {
      this.#cancelShowing = undefined;
      if (this.#room) this.show(this.#room);
    });
  }

  #stopWaiting(): void {
    this.#cancelShowing?.();
    this.#cancelShowing = undefined;
  }
}
