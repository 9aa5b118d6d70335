import { membersOf, type Room, seatOf } from "../../shared/room/room.ts";
import type { Attendance } from "../store/peers.ts";
import type { Client } from "./client.ts";

/**
 * How a client follows a room. `person` and `glance` get their token's own view, and the others the spectators'.
 * `glance` and `screen` are not counted as being there.
 */
export type Role = "person" | "spectator" | "glance" | "screen";

/** Who follows one room: through this node by name, and through the others by count. */
export class Audience {
  #elsewhere: Attendance[] = [];
  readonly #roles = new Map<Client, Role>();
  /** The followers that get their token's own view, by player. */
  readonly #tabs = new Map<string, Client[]>();
  readonly #screens = new Set<Client>();
  #counted = 0;

  get size(): number {
    return this.#roles.size;
  }

  get clients(): Client[] {
    return [...this.#roles.keys()];
  }

  get screens(): Client[] {
    return [...this.#screens];
  }

  roleOf(client: Client): Role | undefined {
    return this.#roles.get(client);
  }

  tabsOf(player: string): Client[] {
    return this.#tabs.get(player) ?? [];
  }

  add(client: Client, role: Role): void {
    this.remove(client);
    this.#roles.set(client, role);
    if (isCounted(role)) this.#counted++;
    if (role === "screen") this.#screens.add(client);
    // Unlike a spread, `concat` leaves no spare capacity for every player to keep.
    if (hasOwnView(role)) this.#tabs.set(client.player, this.tabsOf(client.player).concat(client));
  }

  remove(client: Client): void {
    if (isCounted(this.#roles.get(client))) this.#counted--;
    this.#roles.delete(client);
    this.#screens.delete(client);
    const tabs = this.tabsOf(client.player).filter((tab) => tab !== client);
    if (tabs.length > 0) this.#tabs.set(client.player, tabs);
    else this.#tabs.delete(client.player);
  }

  /** Takes in who follows through the other nodes. Tells whether that has changed. */
  learn(elsewhere: Attendance[]): boolean {
    const hasChanged = JSON.stringify(elsewhere) !== JSON.stringify(this.#elsewhere);
    this.#elsewhere = elsewhere;
    return hasChanged;
  }

  isPresent(player: string): boolean {
    return this.#countTabs(player) > 0 || this.#elsewhere.some(({ players }) => players.includes(player));
  }

  /** On every node. Those in line are watching too. */
  countSpectators(room: Room): number {
    return this.#elsewhere.reduce((sum, { spectators }) => sum + spectators, this.#spectatorsHere(room));
  }

  attendanceHere(room: Room): Attendance {
    const players = membersOf(room).flatMap(({ player }) => (this.#countTabs(player) > 0 ? player : []));
    return { players, spectators: this.#spectatorsHere(room) };
  }

  hasPlayerHere(room: Room): boolean {
    return this.attendanceHere(room).players.some((player) => seatOf(room, player) !== null);
  }

  #spectatorsHere({ seats }: Room): number {
    return seats.reduce(
      (count, occupant) => count - (occupant?.kind === "person" ? this.#countTabs(occupant.player) : 0),
      this.#counted,
    );
  }

  #countTabs(player: string): number {
    return this.tabsOf(player).filter((tab) => this.#roles.get(tab) === "person").length;
  }
}

export function hasOwnView(role: Role | undefined): boolean {
  return role !== "spectator" && role !== "screen";
}

export function isCounted(role: Role | undefined): boolean {
  return role === "person" || role === "spectator";
}
