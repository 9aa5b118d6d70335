import { personIn, type Room, seatOf } from "../../shared/room/room.ts";
import type { Presence } from "../../shared/room/view.ts";
import { type Pair, SEATS, type Seat } from "../../shared/seat.ts";
import { Counts } from "../counts.ts";
import type { Attendance } from "../store/peers.ts";
import type { Client } from "./client.ts";

/** Who follows one room: through this node by name, and through the others by count. */
export class Audience {
  #elsewhere: Attendance[] = [];
  /** Each follower, and whether it asked for the spectators' view. */
  readonly #followers = new Map<Client, boolean>();
  /** How many followers each player has that did not. */
  readonly #tabs = new Counts<string>();
  /** When each absent player was first missed. */
  #missed: Pair<{ player: string; at: number } | null> = [null, null];

  get size(): number {
    return this.#followers.size;
  }

  get clients(): Client[] {
    return [...this.#followers.keys()];
  }

  add(client: Client, spectate: boolean): void {
    this.remove(client);
    this.#followers.set(client, spectate);
    if (!spectate) this.#tabs.add(client.player, 1);
  }

  remove(client: Client): void {
    if (this.#followers.get(client) === false) this.#tabs.add(client.player, -1);
    this.#followers.delete(client);
  }

  /** The seat whose view a follower gets, or null for the spectators'. */
  viewerOf(client: Client, room: Room): Seat | null {
    return this.#followers.get(client) ? null : seatOf(room, client.player);
  }

  /** Takes in who follows through the other nodes. Tells whether that has changed. */
  learn(elsewhere: Attendance[]): boolean {
    const hasChanged = JSON.stringify(elsewhere) !== JSON.stringify(this.#elsewhere);
    this.#elsewhere = elsewhere;
    return hasChanged;
  }

  attendanceHere(room: Room): Attendance {
    const attendance: Attendance = { players: [], spectators: this.size };
    for (const seat of SEATS) {
      const player = personIn(room, seat)?.player;
      const tabs = player && this.#tabs.count(player);
      if (!player || !tabs) continue;
      attendance.players.push(player);
      attendance.spectators -= tabs;
    }
    return attendance;
  }

  /** A player who is found absent is away from now until they are next found present. */
  presence(room: Room, now: number): Presence {
    let spectators = this.size;
    for (const other of this.#elsewhere) spectators += other.spectators;
    for (const seat of SEATS) {
      const player = personIn(room, seat)?.player;
      const tabs = player ? this.#tabs.count(player) : 0;
      spectators -= tabs;
      if (!player || tabs > 0 || this.#elsewhere.some(({ players }) => players.includes(player)))
        this.#missed[seat] = null;
      else if (this.#missed[seat]?.player !== player) this.#missed[seat] = { player, at: now };
    }
    return { awaySince: [this.#missed[0]?.at ?? null, this.#missed[1]?.at ?? null], spectators };
  }

  /** Time in which the service was failing is nobody's absence. Tells whether there was any to forgive. */
  forgiveAbsence(): boolean {
    const wasAnyoneMissed = this.#missed.some(Boolean);
    this.#missed = [null, null];
    return wasAnyoneMissed;
  }
}
