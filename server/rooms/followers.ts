import type { ReactionEvent } from "../../shared/protocol/events.ts";
import type { AnyRoomView } from "../../shared/protocol/views.ts";
import { warningAt } from "../../shared/room/absence.ts";
import type { BallotCounts } from "../../shared/room/context.ts";
import { findMember, isKept, type Room } from "../../shared/room/room.ts";
import { playersWithOwnView, type ViewContext, viewOf } from "../../shared/room/view.ts";
import { Alarm } from "../clock.ts";
import { idIn } from "../players/players.ts";
import { Allowance } from "../quota.ts";
import { Audience, hasOwnView, isCounted, type Role } from "./audience.ts";
import type { Caller, Client } from "./client.ts";
import { ReactionRelay } from "./reactions.ts";
import type { Resources } from "./resources.ts";
import type { RoomListener } from "./stored-room.ts";

/** Comings and goings are gathered for this long, and longer among many, so that they cause no storm of views. */
const PRESENCE_WAIT_MS = { least: 50, perFollower: 1 };

/** Ballots are counted this often for the screens and the players, and shown to the voters more slowly. */
const COUNT_MS = { front: 300, least: 1_000, perFollower: 1 };

/** This many spectators are sent a view in one go. Other rooms get their turn in between. */
const SLICE = 50;
const BETWEEN_SLICES_MS = 1;

/** Past this many views, spectators skip to the latest, so that no player can keep the server busy sending them. */
const SPECTATOR_VIEWS = { points: 40_000, seconds: 5 };
const SPENT_WAIT_MS = 25;

/** Screens beyond this many wait their turn with the spectators. */
const FRONT_SCREENS = 20;

/** Whether ballots can come with no change to the room. Otherwise the first of them sets the vote's closing time. */
function isCounting({ vote, pause }: Room): boolean {
  return vote !== undefined && (vote.closesAt !== undefined || pause !== undefined);
}

/** Keeps those who follow one room through this node up to date. It alone changes the audience. */
export class Followers implements RoomListener {
  readonly #code: string;
  readonly #resources: Resources;
  readonly #room: () => Room | null;
  readonly #audience: Audience;
  #relay: ReactionRelay | undefined;
  /** Spectators who have yet to be sent the latest view. */
  readonly #behind = new Set<Client>();
  readonly #spectatorViews = new Allowance(SPECTATOR_VIEWS);
  #shownToAll: { at: number; ballots: BallotCounts } = { at: 0, ballots: {} };
  #shownInFront: BallotCounts = {};
  readonly #alarms: Record<"presence" | "warning" | "count" | "slice", Alarm>;

  /** `room` gives the node's one copy of the room. */
  constructor(code: string, resources: Resources, room: () => Room | null) {
    const alarm = (ring: (room: Room) => void): Alarm =>
      new Alarm(resources.clock, () => {
        const latest = room();
        if (latest) ring(latest);
      });
    this.#code = code;
    this.#resources = resources;
    this.#room = room;
    this.#audience = new Audience(code, resources);
    this.#alarms = {
      presence: alarm((latest) => this.show(latest)),
      warning: alarm((latest) => this.#warnIfDue(latest)),
      // A count that fails is tried again at the next.
      count: alarm((latest) => void this.#showCounts(latest).catch(() => {})),
      slice: alarm((latest) => this.#sendSlice(latest)),
    };
  }

  /** For others to ask, and never to change. */
  get audience(): Pick<Audience, "size" | "isAnnounced" | "roleOf" | "presence" | "listing" | "readBallots"> {
    return this.#audience;
  }

  add(client: Client, room: Room, role: Role = "person"): void {
    if (!client.connected) return;
    const earlier = this.#audience.roleOf(client);
    const hasCompany = this.#audience.size > (earlier ? 1 : 0);
    this.#audience.add(client, role, idIn(room, client));
    this.#behind.delete(client);
    if (isCounting(room)) this.#alarms.count.set(COUNT_MS.front);
    if (hasCompany && role !== earlier && (isCounted(role) || isCounted(earlier))) this.#showSoon();
  }

  remove(client: Client): void {
    const [room, role] = [this.#room(), this.#audience.roleOf(client)];
    if (room && role === "person" && findMember(room, idIn(room, client))) this.#audience.saveAbsences();
    this.#audience.remove(client);
    this.#behind.delete(client);
    if (isCounted(role)) this.#showSoon();
  }

  /** The client's ids have changed, and so may its seat. */
  reidentify(client: Client): void {
    const [room, role] = [this.#room(), this.#audience.roleOf(client)];
    if (!room || !role || this.#audience.playerOf(client) === idIn(room, client)) return;
    this.add(client, room, role);
    this.#showSoon();
  }

  view(room: Room, player: string | null): AnyRoomView {
    return viewOf(room, player, this.#viewContext(room));
  }

  /** Gives one caller the view, and the others nothing. */
  answer(room: Room, { client, reply }: Caller, role: Role = "person"): void {
    reply({ ok: true, room: this.view(room, hasOwnView(role) ? idIn(room, client) : null) });
  }

  /**
   * Sends each follower its view of a room that has been saved. Whoever caused the change is answered instead:
   * after the opponent, who is the one waiting to see it, and before the spectators, who may be thousands.
   */
  show(room: Room, cause?: Caller): void {
    const context = this.#viewContext(room);
    this.#alarms.presence.clear();
    this.#shownToAll = { at: context.now, ballots: context.presence.ballots };
    const served = this.#showFront(room, context, cause);
    if (served.length < this.#audience.size) {
      for (const client of this.#audience.clients) this.#behind.add(client);
    }
    for (const client of served) this.#behind.delete(client);
    if (cause) this.#behind.delete(cause.client);
    if (this.#behind.size > 0) this.#sendSlice(room, context);
    const warnAt = warningAt(room, context.presence);
    if (warnAt !== undefined && warnAt > context.now) this.#alarms.warning.set(warnAt - context.now);
    if (isCounting(room)) this.#alarms.count.set(COUNT_MS.front);
    if (!isKept(room)) this.close();
  }

  relay(event: ReactionEvent): void {
    this.#relay ??= new ReactionRelay(this.#code, this.#resources, () => this.#front());
    this.#relay.pass(event, this.#audience);
  }

  /** Subscribes before the room is read, so that no commit falls between the two. */
  async resume(servingSince: number): Promise<void> {
    await this.#resources.peers.pubSub.subscribe(this.#code);
    if (await this.#audience.resume(servingSince)) this.#showSoon();
  }

  async prepare(room: Room, before: Room | null): Promise<void> {
    // The room may be read before the message about its newcomer arrives.
    const hasNewcomer =
      room.sitting !== before?.sitting ||
      room.line?.arrivals !== before.line?.arrivals ||
      (before.leaver && !room.leaver);
    if (before && hasNewcomer) await this.readAttendance();
    if (room.vote) await this.#audience.readBallots(room.vote.id);
  }

  found(room: Room | null, before: Room | null): void {
    // Only a restored backup lowers a version, and within one connection versions never go back.
    const hasGoneBack = room && before && room.version < before.version;
    for (const client of hasGoneBack ? this.#audience.clients : []) {
      this.remove(client);
      this.#resources.sender.drop(client);
    }
    if (room) this.show(room);
    else this.close();
  }

  async readAttendance(): Promise<void> {
    if (await this.#audience.readAttendance()) this.#showSoon();
  }

  /** Tells the other nodes who is here, or is about to come in. */
  async announce(newcomer?: string): Promise<void> {
    const room = this.#room();
    if (room && this.#resources.peers.exist) await this.#audience.announce(room, newcomer);
  }

  /** Lets go of any followers, since the room is gone or nobody here needs it. */
  close(): void {
    const { clients } = this.#audience;
    this.#behind.clear();
    for (const alarm of Object.values(this.#alarms)) alarm.clear();
    if (clients.length > 0) this.#resources.sender.send(clients, "room:closed", { room: this.#code });
    for (const client of clients) this.#audience.remove(client);
  }

  #viewContext(room: Room): ViewContext {
    const { games, clock } = this.#resources;
    return { games, presence: this.#audience.presence(room), now: clock.now() };
  }

  /** Those who are served before the spectators: the players, the line and the screens. */
  #front(): Client[] {
    const room = this.#room();
    const players = room ? playersWithOwnView(room) : [];
    return [...players.flatMap((player) => this.#audience.tabsOf(player)), ...this.#frontScreens()];
  }

  #frontScreens(): Client[] {
    return this.#audience.screens.slice(0, FRONT_SCREENS);
  }

  /** Returns the followers that it served. */
  #showFront(room: Room, context: ViewContext, cause?: Caller): Client[] {
    const served: Client[] = [];
    this.#shownInFront = context.presence.ballots;
    const send = (clients: Client[], player: string | null): void => {
      const others = clients.filter((client) => client !== cause?.client);
      if (others.length > 0) this.#resources.sender.send(others, "room:state", viewOf(room, player, context));
      served.push(...clients);
    };
    for (const player of playersWithOwnView(room)) send(this.#audience.tabsOf(player), player);
    cause?.reply({ ok: true, room: viewOf(room, idIn(room, cause.client), context) });
    send(this.#frontScreens(), null);
    return served;
  }

  #sendSlice(room: Room, context = this.#viewContext(room)): void {
    const slice: Client[] = [];
    if (!this.#spectatorViews.take(Math.min(this.#behind.size, SLICE)))
      return void this.#alarms.slice.set(SPENT_WAIT_MS);
    for (const client of this.#behind) {
      this.#behind.delete(client);
      if (slice.push(client) === SLICE) break;
    }
    this.#resources.sender.send(slice, "room:state", viewOf(room, null, context));
    if (this.#behind.size > 0) this.#alarms.slice.set(BETWEEN_SLICES_MS);
  }

  /** Who is there has changed. */
  #showSoon(): void {
    const { size } = this.#audience;
    if (size > 0) this.#alarms.presence.set(PRESENCE_WAIT_MS.least + PRESENCE_WAIT_MS.perFollower * size);
  }

  /** The alarm is not set again at each move, so it may ring for a wait that has since ended. */
  #warnIfDue(room: Room): void {
    const { presence, now } = this.#viewContext(room);
    const warnAt = warningAt(room, presence);
    if (warnAt === undefined) return;
    if (warnAt > now) this.#alarms.warning.set(warnAt - now);
    else this.show(room);
  }

  async #showCounts(counted: Room): Promise<void> {
    const { vote } = counted;
    if (!vote || !isCounting(counted)) return;
    this.#alarms.count.set(COUNT_MS.front);
    await this.#audience.readBallots(vote.id);
    const room = this.#room();
    if (room?.vote?.id !== vote.id) return;
    const context = this.#viewContext(room);
    const waitMs = Math.max(COUNT_MS.least, COUNT_MS.perFollower * this.#audience.size);
    const counts = JSON.stringify(context.presence.ballots);
    const isTimeForAll = context.now - this.#shownToAll.at >= waitMs;
    if (isTimeForAll && counts !== JSON.stringify(this.#shownToAll.ballots)) this.show(room);
    else if (counts !== JSON.stringify(this.#shownInFront)) this.#showFront(room, context);
  }
}
