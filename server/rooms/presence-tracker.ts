import type { BallotCounts, Presence } from "../../shared/room/context.ts";
import { type Room, seatOf } from "../../shared/room/room.ts";
import { listingOf } from "../../shared/room/view.ts";
import type { Attendance, Listed } from "../store/peers.ts";
import { Absences } from "./absences.ts";
import type { Audience } from "./audience.ts";
import type { Resources } from "./resources.ts";

const NOBODY = JSON.stringify({ players: [], spectators: 0 });

/** Works out who is in a room and how they have voted, and shares this node's part of that with the others. */
export class PresenceTracker {
  readonly #code: string;
  readonly #resources: Resources;
  readonly #audience: Audience;
  readonly #absences = new Absences();
  readonly #openedAt: number;
  #servingSince = 0;
  #ballots: { vote: string; counts: BallotCounts } | undefined;
  /** What the other nodes were last told of who is here. Undefined if that is not known. */
  #announced: string | undefined = NOBODY;

  constructor(code: string, resources: Resources, audience: Audience) {
    this.#code = code;
    this.#resources = resources;
    this.#audience = audience;
    this.#openedAt = resources.clock.now();
  }

  /** Whether the other nodes may believe that someone is here. */
  get isAnnounced(): boolean {
    return this.#announced !== NOBODY;
  }

  of(room: Room): Presence {
    const isPresent = (player: string): boolean => this.#audience.isPresent(player);
    return {
      awaySince: this.#absences.update(room, isPresent, this.#resources.clock.now()),
      isPresent,
      spectators: this.#audience.countSpectators(room),
      ballots: this.#ballots && this.#ballots.vote === room.vote?.id ? this.#ballots.counts : {},
      servingSince: this.#servingSince,
    };
  }

  /** The room's entry in the lobby, while a player follows it through this node. */
  listing(room: Room): Listed | undefined {
    const listing =
      room.isPublic && this.#audience.hasPlayerHere(room) && listingOf(room, this.#resources.games);
    return listing ? { at: this.#openedAt, listing } : undefined;
  }

  /** Starts afresh, as the room opens or after a fault. Tells whether that changes what followers see. */
  async resume(servingSince: number): Promise<boolean> {
    const { peers, clock } = this.#resources;
    this.#servingSince = servingSince;
    if (this.isAnnounced) this.#announced = undefined;
    const [hasChanged, note] = await Promise.all([this.readAttendance(), peers.absenceNote(this.#code)]);
    const wasAnyoneAway = this.#absences.forgive();
    if (note) this.#absences.resumeFrom(note, servingSince, clock.now());
    return hasChanged || wasAnyoneAway;
  }

  /** Tells whether the attendance through the other nodes has changed. */
  async readAttendance(): Promise<boolean> {
    return this.#audience.learn(await this.#resources.peers.attendance(this.#code));
  }

  async readBallots(vote: string): Promise<void> {
    this.#ballots = { vote, counts: await this.#resources.peers.ballots.count(this.#code, vote) };
  }

  /** Tells the other nodes who is here, or is about to come in, if that has changed. */
  async announce(room: Room, newcomer?: string): Promise<void> {
    const attendance: Attendance = { ...this.#audience.attendanceHere(room), listed: this.listing(room) };
    if (newcomer && !attendance.players.includes(newcomer)) attendance.players.push(newcomer);
    const text = JSON.stringify(attendance);
    if (text === this.#announced) return;
    this.#announced = undefined;
    await this.#resources.peers.announce(this.#code, attendance);
    this.#announced = text;
  }

  /** A player is about to go, and may only be reloading. If the note is lost, a countdown starts again. */
  noteGoing(room: Room, player: string): void {
    const { peers, clock } = this.#resources;
    if (seatOf(room, player) === null) return;
    const note = this.#absences.note(clock.now());
    if (note) peers.leaveAbsenceNote(this.#code, note).catch(() => {});
  }
}
