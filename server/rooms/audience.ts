import type { BallotCounts, Presence } from "../../shared/room/context.ts";
import { voterTag } from "../../shared/room/crowd.ts";
import { membersOf, personIn, type Room, seatHeldBy, seatOf } from "../../shared/room/room.ts";
import { listingOf } from "../../shared/room/view.ts";
import { type Pair, SEATS } from "../../shared/seat.ts";
import { Counts } from "../quota.ts";
import type { Absences, Attendance, Listed } from "../store/peers.ts";
import type { Client } from "./client.ts";
import type { Resources } from "./resources.ts";

/**
 * How a client follows a room. `person` and `glance` get their player's own view, and the others the spectators'.
 * `glance` and `screen` are not counted as being there.
 */
export type Role = "person" | "spectator" | "glance" | "screen";

export function hasOwnView(role: Role | undefined): boolean {
  return role !== "spectator" && role !== "screen";
}

export function isCounted(role: Role | undefined): boolean {
  return role === "person" || role === "spectator";
}

/** Saved absences older than this are from an earlier visit, and not from a reload. Nobody was waiting in between. */
const RELOAD_MS = 30_000;

const NO_BALLOTS: BallotCounts = {};
const NO_TAGS: readonly string[] = [];
const NOBODY = JSON.stringify({ players: [], spectators: 0 });

/** Who is in one room, through this node and the others, and how they have voted. It sends nothing to clients. */
export class Audience {
  readonly #code: string;
  readonly #resources: Resources;
  readonly #openedAt: number;
  /** Each follower, with the id by which the room knew it when it was added. */
  readonly #followers = new Map<Client, { role: Role; player: string }>();
  /** The followers that get their player's own view, by player. */
  readonly #tabs = new Map<string, Client[]>();
  /** How many of each player's tabs count as being there. */
  readonly #present = new Counts<string>();
  readonly #screens = new Set<Client>();
  #counted = 0;
  #elsewhere: Attendance[] = [];
  /** What the other nodes were last told of who is here. Undefined if that is not known. */
  #announced: string | undefined = NOBODY;
  #away: { sitting: number; since: Pair<number | null> } = { sitting: 0, since: [null, null] };
  #awayOwner: Absences["owner"];
  /** The room's lock, and those who were following through this node when it first saw that. */
  #lock: { id: string; voters: string[] } | undefined;
  #ballots: { vote: string; counts: BallotCounts } | undefined;
  #servingSince = 0;

  constructor(code: string, resources: Resources) {
    this.#code = code;
    this.#resources = resources;
    this.#openedAt = resources.clock.now();
  }

  /** Of the followers through this node. */
  get size(): number {
    return this.#followers.size;
  }

  get clients(): Client[] {
    return [...this.#followers.keys()];
  }

  get screens(): Client[] {
    return [...this.#screens];
  }

  /** Whether the other nodes may believe that someone is here. */
  get isAnnounced(): boolean {
    return this.#announced !== NOBODY;
  }

  roleOf(client: Client): Role | undefined {
    return this.#followers.get(client)?.role;
  }

  tabsOf(player: string): Client[] {
    return this.#tabs.get(player) ?? [];
  }

  playerOf(client: Client): string | undefined {
    return this.#followers.get(client)?.player;
  }

  add(client: Client, role: Role, player: string): void {
    this.remove(client);
    client.rooms.add(this.#code);
    this.#followers.set(client, { role, player });
    if (isCounted(role)) this.#counted++;
    if (role === "person") this.#present.add(player, 1);
    if (role === "screen") this.#screens.add(client);
    // Unlike a spread, `concat` leaves no spare capacity for every player to keep.
    if (hasOwnView(role)) this.#tabs.set(player, this.tabsOf(player).concat(client));
  }

  remove(client: Client): void {
    const follower = this.#followers.get(client);
    if (!follower) return;
    const { role, player } = follower;
    if (isCounted(role)) this.#counted--;
    if (role === "person") this.#present.add(player, -1);
    client.rooms.delete(this.#code);
    this.#followers.delete(client);
    this.#screens.delete(client);
    const tabs = this.tabsOf(player).filter((tab) => tab !== client);
    if (tabs.length > 0) this.#tabs.set(player, tabs);
    else this.#tabs.delete(player);
  }

  /** A seated player who is found absent is away from now until they are next found present. */
  presence(room: Room): Presence {
    const isPresent = this.#isPresent;
    if (room.sitting !== this.#away.sitting) this.#away = { sitting: room.sitting, since: [null, null] };
    const { since } = this.#away;
    for (const seat of SEATS) {
      const person = personIn(room, seat);
      since[seat] = person && !isPresent(person.player) ? (since[seat] ?? this.#resources.clock.now()) : null;
    }
    const owner = room.line?.owner;
    if (owner === undefined || isPresent(owner)) this.#awayOwner = undefined;
    else if (this.#awayOwner?.player !== owner)
      this.#awayOwner = { player: owner, since: this.#resources.clock.now() };
    return {
      awaySince: [since[0], since[1]],
      ownerAwaySince: this.#awayOwner?.since ?? null,
      isPresent,
      spectators: this.#elsewhere.reduce(
        (sum, { spectators }) => sum + spectators,
        this.#spectatorsHere(room),
      ),
      ballots: this.#ballots && this.#ballots.vote === room.vote?.id ? this.#ballots.counts : NO_BALLOTS,
      unlistedVoters: this.#unlistedVoters(room),
      servingSince: this.#servingSince,
    };
  }

  /** The room's entry in the lobby, while a seated player follows it through this node. */
  listing(room: Room): Listed | undefined {
    const isListed = room.isPublic && this.#membersHere(room).some((player) => seatOf(room, player) !== null);
    const listing = isListed && listingOf(room, this.#resources.games);
    return listing ? { at: this.#openedAt, listing } : undefined;
  }

  /** Starts afresh, as the room opens or after a fault. Tells whether that changes what followers see. */
  async resume(servingSince: number): Promise<boolean> {
    const { peers, clock } = this.#resources;
    this.#servingSince = servingSince;
    if (this.isAnnounced) this.#announced = undefined;
    const [hasChanged, saved] = await Promise.all([
      this.readAttendance(),
      peers.roll.loadAbsences(this.#code),
    ]);
    const wasAnyoneAway = this.#isAnyoneAway;
    // Time in which the service was failing is nobody's absence.
    const isReload = saved && saved.at >= servingSince && Math.abs(clock.now() - saved.at) <= RELOAD_MS;
    this.#away = isReload
      ? { sitting: saved.sitting, since: [...saved.since] }
      : { sitting: this.#away.sitting, since: [null, null] };
    this.#awayOwner = isReload ? saved.owner : undefined;
    return hasChanged || wasAnyoneAway;
  }

  /** For a player who may only be reloading, on any node. If this is lost, a countdown starts again. */
  saveAbsences(): void {
    const { peers, clock } = this.#resources;
    const { sitting, since } = this.#away;
    if (this.#isAnyoneAway)
      peers.roll
        .saveAbsences(this.#code, { at: clock.now(), sitting, since: [...since], owner: this.#awayOwner })
        .catch(() => {});
  }

  /** Tells whether the attendance through the other nodes has changed. */
  async readAttendance(): Promise<boolean> {
    const elsewhere = await this.#resources.peers.roll.elsewhere(this.#code);
    const hasChanged = JSON.stringify(elsewhere) !== JSON.stringify(this.#elsewhere);
    this.#elsewhere = elsewhere;
    return hasChanged;
  }

  /** Only a count that may close the vote needs a `tieBreak`. */
  async readBallots(vote: string, tieBreak = 0): Promise<void> {
    this.#ballots = { vote, counts: await this.#resources.peers.ballots.count(this.#code, vote, tieBreak) };
  }

  /** Tells the other nodes who is here, or is about to come in, if that has changed. */
  async announce(room: Room, newcomer?: string): Promise<void> {
    const players = this.#membersHere(room);
    if (newcomer && !players.includes(newcomer)) players.push(newcomer);
    const attendance = { players, spectators: this.#spectatorsHere(room), listed: this.listing(room) };
    const text = JSON.stringify(attendance);
    if (text === this.#announced) return;
    this.#announced = undefined;
    await this.#resources.peers.roll.announce(this.#code, attendance);
    this.#announced = text;
  }

  readonly #isPresent = (player: string): boolean =>
    this.#present.count(player) > 0 || this.#elsewhere.some(({ players }) => players.includes(player));

  get #isAnyoneAway(): boolean {
    return this.#awayOwner !== undefined || this.#away.since.some((since) => since !== null);
  }

  /** A node reads a room before it adds a follower, so those whom it has on first seeing a lock came before that. */
  #unlistedVoters(room: Room): readonly string[] {
    const { lock } = room;
    if (!lock) return NO_TAGS;
    if (this.#lock?.id !== lock.id) {
      const unseated = [...this.#followers].filter(([, { player }]) => seatOf(room, player) === null);
      this.#lock = { id: lock.id, voters: [...new Set(unseated.map(([client]) => voterTag(client.player)))] };
    }
    if (this.#lock.voters.length === 0 || seatHeldBy(room, "crowd") === null) return NO_TAGS;
    const listed = new Set(lock.voters.split(" "));
    this.#lock.voters = this.#lock.voters.filter((tag) => !listed.has(tag));
    return this.#lock.voters;
  }

  #membersHere(room: Room): string[] {
    return membersOf(room).flatMap(({ player }) => (this.#present.count(player) > 0 ? player : []));
  }

  /** Those in line are watching too. */
  #spectatorsHere({ seats }: Room): number {
    let count = this.#counted;
    for (const occupant of seats)
      if (occupant?.kind === "person") count -= this.#present.count(occupant.player);
    return count;
  }
}
