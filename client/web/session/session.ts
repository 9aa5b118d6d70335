import { t } from "@lingui/core/macro";
import { batch, type Signal, signal } from "@preact/signals";
import { nanoid } from "nanoid";
import type { Reply } from "../../../shared/protocol/events.ts";
import type { GameName, MatchOptions, Move, RoomView, Round } from "../../../shared/protocol/views.ts";
import { type Connection, type ConnectionState, connect } from "../../connection.ts";
import { followHistory, NO_HISTORY } from "../../history.ts";
import { isMember } from "../../roles.ts";
import type { Pending } from "../../wire.ts";
import { faceOf, isGame } from "../games/registry.ts";
import { refusalsLoaded, refusalText } from "./refusals.ts";
import { SealWatch } from "./seal-watch.ts";
import { loadInfo } from "./server.ts";
import { noteSeat } from "./your-seats.ts";

/** Long enough that a key or a tap which was meant for the last round does nothing in the next. */
const SETTLE_MS = 400;

/** How far the delay of one view may differ from that of the next. */
const LAG_MS = 200;

/** One connection as signals, with each reveal paced for the eye. The server never waits for that. */
export class Session {
  readonly connection: Connection;
  readonly state: Signal<ConnectionState>;
  /** The room to draw. During `suspense` it is still the room from before the reveal. */
  readonly room = signal<RoomView | null>(null);
  readonly beat = signal<"ready" | "suspense" | "settling">("ready");
  readonly history = signal(NO_HISTORY);
  /** Why the player's last request was refused. */
  readonly problem = signal<string | null>(null);
  readonly seals = new SealWatch();
  /** The options with which each game was last played at this sitting. */
  readonly lastOptions = new Map<GameName, MatchOptions>();
  /** A problem that ends when the connection comes back. */
  #passingProblem: string | undefined;
  #reconnections = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(token: string = nanoid()) {
    // Unconfirmed commands belong to the tab that sent them.
    const keeper = {
      load: () => sessionStorage.getItem(token),
      save: (text: string) => sessionStorage.setItem(token, text),
    };
    this.connection = connect(location.origin, { token, keeper });
    this.state = signal(this.connection.state);
    this.connection.subscribe((state) => batch(() => this.#changed(state)));
    followHistory(this.connection, (history) => {
      this.history.value = history;
    });
  }

  /** Waits for a request, and shows the player its refusal. One that was overtaken needs no words. */
  async attempt(request: Promise<Reply<object>>): Promise<boolean> {
    this.problem.value = null;
    const reply = await request;
    if (reply.ok) return true;
    await refusalsLoaded;
    const { code } = reply.error;
    const message = refusalText(reply.error);
    if (code === "unavailable") this.#passingProblem = message;
    if (code !== "stale_turn") this.problem.value = message;
    return false;
  }

  isSending(name: Pending["name"]): boolean {
    return this.state.value.pending.some((request) => request.name === name);
  }

  /** Makes a move, and says so if the connection held it up until its turn had gone. */
  async play(move: Move): Promise<boolean> {
    const reconnections = this.#reconnections;
    const request = this.connection.move(move);
    if (await this.attempt(request)) return true;
    const reply = await request;
    if (!reply.ok && reply.error.code === "stale_turn" && this.#reconnections > reconnections)
      this.problem.value = t`Your move arrived too late, so it didn't count.`;
    return false;
  }

  /** The moves in this turn that the server has yet to confirm. */
  sentMoves(): Move[] {
    const { pending, room } = this.state.value;
    return pending.flatMap(({ name, payload }) =>
      name === "room:move" && payload.turn === room?.turn ? [payload.move] : [],
    );
  }

  /** The round that the suspense is building up to. */
  upcomingRound(): Round | undefined {
    return (this.beat.value === "suspense" && this.state.value.room?.view?.last) || undefined;
  }

  close(): void {
    clearTimeout(this.#timer);
    this.connection.close();
  }

  #changed(state: ConnectionState): void {
    const { room: before, receivedAt } = this.state.value;
    const { room, gone } = state;
    if (state.status === "online" && this.state.value.status !== "online") this.#reconnected();
    this.state.value = state;
    if (gone) noteSeat(this.connection.token, null);
    if (!room || room === before) return;
    if (isMember(room) || before) noteSeat(this.connection.token, room);
    if (room.sitting !== before?.sitting) this.lastOptions.clear();
    this.lastOptions.set(room.game, { ...room.options, turnSeconds: room.turnSeconds });
    const round = isGame(room.game) && room.view?.last;
    if (isGame(room.game)) this.seals.observe(room);
    if (this.beat.value === "suspense") return;
    if (!before || !round || round.turn === before.view?.last?.turn) this.room.value = room;
    // A round that the clock ended has nothing to build up to, and the next clock is already running.
    else if (state.receivedAt - receivedAt > (before.turnEndsInMs ?? Infinity) - LAG_MS) this.#settle();
    else this.#reveal(room);
  }

  #reconnected(): void {
    this.#reconnections++;
    void loadInfo();
    if (this.problem.value === this.#passingProblem) this.problem.value = null;
  }

  #reveal(room: RoomView): void {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const suspenseMs = isCalm ? 0 : faceOf(room.game).suspenseMs;
    if (suspenseMs > 0) this.#hold("suspense", suspenseMs, () => this.#settle());
    else this.#settle();
  }

  #settle(): void {
    this.room.value = this.connection.state.room;
    this.#hold("settling", SETTLE_MS, () => {
      this.beat.value = "ready";
    });
  }

  #hold(beat: "suspense" | "settling", ms: number, next: () => void): void {
    this.beat.value = beat;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => batch(next), ms);
  }
}
