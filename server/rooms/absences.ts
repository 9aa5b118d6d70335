import { personIn, type Room } from "../../shared/room/room.ts";
import { type Pair, SEATS } from "../../shared/seat.ts";
import type { AbsenceNote } from "../store/peers.ts";

/** A note older than this is from an earlier visit, and not from a reload. Nobody was waiting in between. */
const RELOAD_MS = 30_000;

/** Since when each of a room's two players has been away. */
export class Absences {
  #sitting = 0;
  #since: Pair<number | null> = [null, null];

  /** A player who is found absent is away from now until they are next found present. */
  update(room: Room, isPresent: (player: string) => boolean, now: number): Pair<number | null> {
    if (room.sitting !== this.#sitting) this.forgive();
    this.#sitting = room.sitting;
    for (const seat of SEATS) {
      const person = personIn(room, seat);
      this.#since[seat] = person && !isPresent(person.player) ? (this.#since[seat] ?? now) : null;
    }
    return [...this.#since];
  }

  /** Time in which the service was failing is nobody's absence. Tells whether there was any to forgive. */
  forgive(): boolean {
    const wasAnyoneAway = this.#since.some((since) => since !== null);
    this.#since = [null, null];
    return wasAnyoneAway;
  }

  /** What a player who reloads should find again, whichever node they come back to. */
  note(now: number): AbsenceNote | undefined {
    if (this.#since.every((since) => since === null)) return undefined;
    return { at: now, sitting: this.#sitting, since: [...this.#since] };
  }

  resumeFrom(note: AbsenceNote, servingSince: number, now: number): void {
    if (note.at < servingSince || Math.abs(now - note.at) > RELOAD_MS) return;
    this.#sitting = note.sitting;
    this.#since = [...note.since];
  }
}
