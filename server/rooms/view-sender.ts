import type { AnyRoomView } from "../../shared/protocol/views.ts";
import { warningAt } from "../../shared/room/absence.ts";
import type { BallotCounts } from "../../shared/room/context.ts";
import type { Room } from "../../shared/room/room.ts";
import { playersWithOwnView, type ViewContext, viewOf } from "../../shared/room/view.ts";
import { Allowance } from "../quota.ts";
import { Alarm } from "./alarm.ts";
import type { Audience } from "./audience.ts";
import type { Caller, Client } from "./client.ts";
import type { PresenceTracker } from "./presence-tracker.ts";
import type { Resources } from "./resources.ts";

/** Comings and goings are gathered for this long, and longer among many, so that they cause no storm of views. */
const PRESENCE_WAIT_MS = { least: 50, perFollower: 1 };

/** Ballots are counted this often for the screens and the players, and shown to the voters more slowly. */
const COUNT_MS = { front: 300, least: 1_000, perFollower: 1 };

/** This many spectators are sent a view in one go. Other rooms get their turn in between. */
const SLICE = 100;
const BETWEEN_SLICES_MS = 2;

/** Past this many views, spectators skip to the latest, so that no player can keep the server busy sending them. */
const SPECTATOR_VIEWS = { points: 40_000, seconds: 5 };
const SPENT_WAIT_MS = 25;

/** Screens beyond this many wait their turn with the spectators. */
const FRONT_SCREENS = 20;

/** Sends a room's views to its audience: when it changes, and when what surrounds it does. */
export class ViewSender {
  readonly #resources: Resources;
  readonly #audience: Audience;
  readonly #presence: PresenceTracker;
  #room: Room | null = null;
  /** Spectators who have yet to be sent the latest view. */
  readonly #behind = new Set<Client>();
  readonly #spectatorViews = new Allowance(SPECTATOR_VIEWS);
  #shownToAll: { at: number; ballots: BallotCounts } = { at: 0, ballots: {} };
  #shownInFront: BallotCounts = {};
  readonly #presenceAlarm: Alarm;
  readonly #warningAlarm: Alarm;
  readonly #countAlarm: Alarm;
  readonly #sliceAlarm: Alarm;

  constructor(resources: Resources, audience: Audience, presence: PresenceTracker) {
    const { clock } = resources;
    this.#resources = resources;
    this.#audience = audience;
    this.#presence = presence;
    this.#presenceAlarm = new Alarm(clock, () => this.#room && this.show(this.#room));
    this.#warningAlarm = new Alarm(clock, () => this.#warnIfDue());
    // A count that fails is tried again at the next.
    this.#countAlarm = new Alarm(clock, () => void this.#showCounts().catch(() => {}));
    this.#sliceAlarm = new Alarm(clock, () => this.#room && this.#sendSlice(this.#room));
  }

  /** The room as it was last shown. */
  get room(): Room | null {
    return this.#room;
  }

  /** Those who are served before the spectators: the players, the line and the screens. */
  get front(): Client[] {
    const players = this.#room ? playersWithOwnView(this.#room) : [];
    return [...players.flatMap((player) => this.#audience.tabsOf(player)), ...this.#frontScreens];
  }

  get #frontScreens(): Client[] {
    return this.#audience.screens.slice(0, FRONT_SCREENS);
  }

  view(room: Room, player: string | null): AnyRoomView {
    return viewOf(room, player, this.#viewContext(room));
  }

  /**
   * Sends each follower its view. Whoever caused the change is answered instead: after the opponent, who is
   * the one waiting to see it, and before the spectators, who may be thousands.
   */
  show(room: Room, cause?: Caller): void {
    const context = this.#viewContext(room);
    this.#room = room;
    this.#presenceAlarm.clear();
    this.#shownToAll = { at: context.now, ballots: context.presence.ballots };
    const served = this.#showFront(room, context, cause);
    if (served.length < this.#audience.size) {
      for (const client of this.#audience.clients) this.#behind.add(client);
    }
    for (const client of served) this.#behind.delete(client);
    if (cause) this.#behind.delete(cause.client);
    if (this.#behind.size > 0) this.#sendSlice(room, context);
    const warnAt = warningAt(room, context.presence);
    if (warnAt !== undefined && warnAt > context.now) this.#warningAlarm.set(warnAt - context.now);
    if (room.vote?.closesAt !== undefined) this.#countAlarm.set(COUNT_MS.front);
  }

  /** Who is there has changed. */
  showSoon(): void {
    const { size } = this.#audience;
    if (size > 0) this.#presenceAlarm.set(PRESENCE_WAIT_MS.least + PRESENCE_WAIT_MS.perFollower * size);
  }

  /** The client has gone, or has just been given a view. */
  skip(client: Client): void {
    this.#behind.delete(client);
  }

  /** Sends nothing more until a room is shown again. */
  stop(): void {
    this.#room = null;
    this.#behind.clear();
    for (const alarm of [this.#presenceAlarm, this.#warningAlarm, this.#countAlarm, this.#sliceAlarm])
      alarm.clear();
  }

  #viewContext(room: Room): ViewContext {
    const { games, clock } = this.#resources;
    return { games, presence: this.#presence.of(room), now: clock.now() };
  }

  /** Serves the players, the line and the screens, and returns those followers. */
  #showFront(room: Room, context: ViewContext, cause?: Caller): Client[] {
    const served: Client[] = [];
    this.#shownInFront = context.presence.ballots;
    const send = (clients: Client[], player: string | null): void => {
      const others = clients.filter((client) => client !== cause?.client);
      if (others.length > 0) this.#resources.sender.send(others, "room:state", viewOf(room, player, context));
      served.push(...clients);
    };
    for (const player of playersWithOwnView(room)) send(this.#audience.tabsOf(player), player);
    cause?.reply({ ok: true, room: viewOf(room, cause.client.player, context) });
    send(this.#frontScreens, null);
    return served;
  }

  #sendSlice(room: Room, context = this.#viewContext(room)): void {
    const slice: Client[] = [];
    if (!this.#spectatorViews.take(Math.min(this.#behind.size, SLICE)))
      return void this.#sliceAlarm.set(SPENT_WAIT_MS);
    for (const client of this.#behind) {
      this.#behind.delete(client);
      if (slice.push(client) === SLICE) break;
    }
    this.#resources.sender.send(slice, "room:state", viewOf(room, null, context));
    if (this.#behind.size > 0) this.#sliceAlarm.set(BETWEEN_SLICES_MS);
  }

  /** The alarm is not put back at each move, so it may ring for a wait that has since ended. */
  #warnIfDue(): void {
    if (!this.#room) return;
    const { presence, now } = this.#viewContext(this.#room);
    const warnAt = warningAt(this.#room, presence);
    if (warnAt === undefined) return;
    if (warnAt > now) this.#warningAlarm.set(warnAt - now);
    else this.show(this.#room);
  }

  async #showCounts(): Promise<void> {
    const vote = this.#room?.vote;
    if (vote?.closesAt === undefined) return;
    this.#countAlarm.set(COUNT_MS.front);
    await this.#presence.readBallots(vote.id);
    const room = this.#room;
    if (room?.vote?.id !== vote.id) return;
    const context = this.#viewContext(room);
    const waitMs = Math.max(COUNT_MS.least, COUNT_MS.perFollower * this.#audience.size);
    const counts = JSON.stringify(context.presence.ballots);
    const isTimeForAll = context.now - this.#shownToAll.at >= waitMs;
    if (isTimeForAll && counts !== JSON.stringify(this.#shownToAll.ballots)) this.show(room);
    else if (counts !== JSON.stringify(this.#shownInFront)) this.#showFront(room, context);
  }
}
