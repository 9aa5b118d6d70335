import { t } from "@lingui/core/macro";
import { batch, type Signal, signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Reply } from "../../../shared/protocol/events.ts";
import type { GameName, MatchOptions, Move, RoomView, Round } from "../../../shared/protocol/views.ts";
import { type Connection, type ConnectionState, connect } from "../../connection.ts";
import { followHistory, NO_HISTORY } from "../../history.ts";
import { isMember } from "../../roles.ts";
import { loadSeat } from "../../saved-seat.ts";
import type { Pending } from "../../wire.ts";
import { type Navigation, navigate, type Tab } from "../ui/router.tsx";
import { tabKeeper } from "../ui/storage.ts";
import { gameUi, isGame } from "./game-ui.ts";
import { credentialsOf, tellOtherTabs } from "./player.tsx";
import { loadRefusalTexts } from "./refusals.ts";
import { Requester } from "./requests.tsx";
import { SealWatch } from "./seal-watch.ts";
import { loadInfo } from "./server.ts";

/** Long enough that a key or a tap which was meant for the last round does nothing in the next. */
const SETTLE_MS = 400;

/** How far the delay of one view may differ from that of the next. */
const JITTER_MS = 200;

/** A connection's state as signals. It holds a finished round back briefly, so that the stage can build up to it. */
export class Session extends Requester {
  readonly tab: Tab;
  readonly connection: Connection;
  readonly state: Signal<ConnectionState>;
  /** The room to draw. During `suspense` it is still the room from before the reveal. */
  readonly room = signal<RoomView | null>(null);
  readonly phase = signal<"ready" | "suspense" | "settling">("ready");
  readonly history = signal(NO_HISTORY);

  readonly seals = new SealWatch();
  /** The options with which each game was last played at this sitting. */
  readonly lastOptions = new Map<GameName, MatchOptions>();
  /** Set by `openRoom`. The pending requests cannot tell this, since some may date from before a reload. */
  isOpening = false;

  #reconnections = 0;
  /** The turn in which a late move was reported. The report goes when that turn does. */
  #problemTurn: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `code` is the room or challenge whose unconfirmed commands are to be sent again after a reload. */
  constructor(tab: Tab, code?: string) {
    super();
    const kept = tabKeeper(() => tab.token ?? `${code ?? this.state.value.room?.code} ${tab.as ?? "me"}`);
    // The saved room is resumed only if commands are waiting. Otherwise the page chooses how to watch it.
    const keeper = code && loadSeat(kept)?.pending.length ? kept : { ...kept, load: () => null };
    this.tab = tab;
    this.connection = connect(location.origin, { ...credentialsOf(tab), keeper });
    this.state = signal(this.connection.state);
    this.connection.subscribe((state) => batch(() => this.#changed(state)));
    followHistory(this.connection, (history) => {
      this.history.value = history;
    });
  }

  isSending(name: Pending["name"]): boolean {
    return this.state.value.pending.some((request) => request.name === name);
  }

  /** Gives up the seat or place, and resolves with whether the server agreed. */
  async leave(): Promise<boolean> {
    return (await this.attempt(this.connection.leave())) !== undefined;
  }

  /** Makes a move, and says so if the connection held it up until its turn had gone. */
  async play(move: Move): Promise<boolean> {
    void loadRefusalTexts();
    const reconnections = this.#reconnections;
    const request = this.connection.move(move);
    if (await this.attempt(request)) return true;
    const reply = await request;
    if (!reply.ok && reply.error.code === "stale_turn" && this.#reconnections > reconnections) {
      this.problem.value = t`Your move arrived too late, so it didn't count.`;
      this.#problemTurn = this.state.value.room?.turn;
    }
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
    return (this.phase.value === "suspense" && this.state.value.room?.view?.last) || undefined;
  }

  close(): void {
    clearTimeout(this.#timer);
    this.connection.close();
  }

  #changed(state: ConnectionState): void {
    const before = this.state.value;
    this.state.value = state;
    if (state.status === "online" && before.status !== "online") {
      this.#reconnections++;
      this.clearOutage();
      void loadInfo();
    }
    if (!state.room || state.room === before.room) return;
    this.#note(state.room, before.room);
    this.#show(state.room, before.room, state.receivedAt - before.receivedAt);
  }

  /** Keeps up what depends on every view, whether or not it is drawn yet. */
  #note(room: RoomView, before: RoomView | null): void {
    if (isMember(room) !== (before !== null && isMember(before))) tellOtherTabs();
    if (this.#problemTurn !== undefined && room.turn !== this.#problemTurn) {
      this.dismiss();
      this.#problemTurn = undefined;
    }
    if (room.sitting !== before?.sitting) this.lastOptions.clear();
    this.lastOptions.set(room.game, { ...room.options, turnSeconds: room.turnSeconds });
    if (isGame(room.game)) this.seals.observe(room);
  }

  /** Draws a view at once, unless it ends a round, which is revealed after the game's suspense. */
  #show(room: RoomView, before: RoomView | null, elapsedMs: number): void {
    if (this.phase.value === "suspense") return;
    const round = isGame(room.game) && room.view?.last;
    if (!before || !round || round.turn === before.view?.last?.turn) {
      this.room.value = room;
      return;
    }
    // A round that the clock ended has nothing to build up to, and the next clock is already running.
    const hasTimedOut = elapsedMs > (before.turnEndsInMs ?? Infinity) - JITTER_MS;
    const wantsLessMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const suspenseMs = hasTimedOut || wantsLessMotion ? 0 : gameUi(room.game).suspenseMs;
    if (suspenseMs > 0) this.#hold("suspense", suspenseMs, () => this.#reveal());
    else this.#reveal();
  }

  #reveal(): void {
    this.room.value = this.connection.state.room;
    this.#hold("settling", SETTLE_MS, () => {
      this.phase.value = "ready";
    });
  }

  #hold(phase: "suspense" | "settling", ms: number, next: () => void): void {
    this.phase.value = phase;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => batch(next), ms);
  }
}

/** The session that has just opened a room, and is on its way to its page. */
let arriving: Session | undefined;

/** A session that lasts as long as the component, unless `openRoom` hands it on. */
export function useSession(tab: Tab = {}, code?: string): Session {
  const session = useMemo(() => arriving ?? new Session(tab, code), []);
  // A layout effect, so that the page being left has let go before the next one takes over.
  useLayoutEffect(() => {
    arriving = undefined;
    session.isOpening = false;
    return () => void (session === arriving || session.close());
  }, []);
  return session;
}

/** Opens or finds a room, and moves to its page on the same connection. A second click does nothing. */
export async function openRoom(
  session: Session,
  ask: (connection: Connection) => Promise<Reply>,
  how?: Navigation,
): Promise<void> {
  const { connection } = session;
  if (session.isOpening) return;
  session.isOpening = true;
  const before = session.room.value?.code;
  await session.attempt(ask(connection));
  const { room, status } = connection.state;
  if (!room || room.code === before || status === "closed") {
    session.isOpening = false;
    return;
  }
  arriving = session;
  navigate(`/r/${room.code}`, { ...session.tab, isInside: true }, how);
}

const TICK_MS = 250;

/** Whole seconds left of one of the room's countdowns, while it runs. */
export function useCountdown(session: Session, name: keyof RoomView & `${string}InMs`): number | undefined {
  return useSecondsLeft(session, session.state.value.room?.[name]);
}

/** Counts down from when the latest view came, by `performance.now()`, which the device's clock cannot skew. */
export function useSecondsLeft(session: Session, ms: number | undefined): number | undefined {
  const endsAt = ms === undefined ? undefined : session.state.value.receivedAt + ms;
  const left = (): number | undefined =>
    endsAt && Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  const [, setSeconds] = useState(left);
  useEffect(() => {
    const timer = left() ? setInterval(() => setSeconds(left), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [endsAt]);
  return left();
}
