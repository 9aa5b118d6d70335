import type { ReactionEvent } from "../../shared/protocol/events.ts";
import type { AnyRoomView } from "../../shared/protocol/views.ts";
import type { Presence } from "../../shared/room/context.ts";
import { isInhabited, type Room } from "../../shared/room/room.ts";
import type { Listed } from "../store/peers.ts";
import { Applause } from "./applause.ts";
import { Audience, hasOwnView, isCounted, type Role } from "./audience.ts";
import type { Caller, Client } from "./client.ts";
import { PresenceTracker } from "./presence-tracker.ts";
import type { Resources } from "./resources.ts";
import type { RoomListener } from "./stored-room.ts";
import { ViewSender } from "./view-sender.ts";

/** Those who follow a room through this node. They come and go here, and are told what becomes of the room. */
export class Followers implements RoomListener {
  readonly #code: string;
  readonly #resources: Resources;
  readonly #audience = new Audience();
  readonly #presence: PresenceTracker;
  readonly #views: ViewSender;
  #applause: Applause | undefined;

  constructor(code: string, resources: Resources) {
    this.#code = code;
    this.#resources = resources;
    this.#presence = new PresenceTracker(code, resources, this.#audience);
    this.#views = new ViewSender(resources, this.#audience, this.#presence);
  }

  get size(): number {
    return this.#audience.size;
  }

  /** The room as they were last shown it. */
  get room(): Room | null {
    return this.#views.room;
  }

  /** Whether anyone follows the room here, or the other nodes may believe so. */
  get areAny(): boolean {
    return this.size > 0 || (this.room !== null && this.#presence.isAnnounced);
  }

  get listed(): Listed | undefined {
    return this.room ? this.#presence.listing(this.room) : undefined;
  }

  presence(room: Room): Presence {
    return this.#presence.of(room);
  }

  /** Brings the open vote's counts up to date, for the next view or decision. */
  readBallots(vote: string): Promise<void> {
    return this.#presence.readBallots(vote);
  }

  /** Whether a client asked for the spectators' view, whatever seat its token holds. */
  isLookingOn(client: Client): boolean {
    return !hasOwnView(this.#audience.roleOf(client));
  }

  view(room: Room, player: string | null): AnyRoomView {
    return this.#views.view(room, player);
  }

  /** Subscribes before the room is read, so that no commit falls between the two. */
  async resume(servingSince: number): Promise<void> {
    await this.#resources.peers.subscribe(this.#code);
    if (await this.#presence.resume(servingSince)) this.#views.showSoon();
  }

  async found(room: Room | null): Promise<void> {
    const before = this.room;
    if (room?.version === before?.version) return;
    if (!room) return this.close();
    // The room may be read before the notice of its newcomer arrives.
    const hasNewcomer = room.sitting !== before?.sitting || room.line?.arrivals !== before.line?.arrivals;
    if (before && hasNewcomer) await this.readAttendance();
    if (room.vote) await this.readBallots(room.vote.id);
    // Only a restored backup lowers a version, and within one connection versions never go back.
    if (before && room.version < before.version) {
      for (const client of this.#audience.clients) {
        this.remove(client);
        this.#resources.sender.drop(client);
      }
    }
    this.show(room);
  }

  /** Shows everyone a room that has been saved. Whoever caused that gets it as their answer. */
  show(room: Room, cause?: Caller): void {
    this.#views.show(room, cause);
    if (!isInhabited(room)) this.close();
  }

  /** Gives one caller the view, and the others nothing. */
  answer(room: Room, { client, reply }: Caller, role: Role = "person"): void {
    reply({ ok: true, room: this.view(room, hasOwnView(role) ? client.player : null) });
  }

  relay(event: ReactionEvent): void {
    this.#applause ??= new Applause(this.#code, this.#resources, this.#audience, () => this.#views.front);
    this.#applause.relay(event);
  }

  add(client: Client, role: Role = "person"): void {
    if (!client.connected) return;
    const earlier = this.#audience.roleOf(client);
    const hasCompany = this.size > (earlier ? 1 : 0);
    client.rooms.add(this.#code);
    this.#audience.add(client, role);
    this.#views.skip(client);
    if (hasCompany && role !== earlier && (isCounted(role) || isCounted(earlier))) this.#views.showSoon();
  }

  remove(client: Client): void {
    const role = this.#audience.roleOf(client);
    if (this.room && role === "person") this.#presence.noteGoing(this.room, client.player);
    client.rooms.delete(this.#code);
    this.#audience.remove(client);
    this.#views.skip(client);
    if (isCounted(role)) this.#views.showSoon();
  }

  async readAttendance(): Promise<void> {
    if (await this.#presence.readAttendance()) this.#views.showSoon();
  }

  /** Tells the other nodes who is here, or is about to come in. */
  async announce(newcomer?: string): Promise<void> {
    if (this.room && this.#resources.peers.exist) await this.#presence.announce(this.room, newcomer);
  }

  /** Shows nothing more until the room can be read again. */
  forgetRoom(): void {
    this.#views.stop();
  }

  /** Lets go of any followers, since the room is gone or nobody here needs it. */
  close(): void {
    const { clients } = this.#audience;
    this.#views.stop();
    if (clients.length > 0) this.#resources.sender.send(clients, "room:closed", { room: this.#code });
    for (const client of clients) {
      client.rooms.delete(this.#code);
      this.#audience.remove(client);
    }
  }
}
