import { MAX_VOTE_SECONDS } from "../protocol/requests.ts";
import { addPoints } from "../seat.ts";
import { MINUTE_MS } from "../time.ts";
import { type Change, changeTo } from "./change.ts";
import { areBothReady, turnMs, voteMs, withoutClocks } from "./clocks.ts";
import type { Context, Presence } from "./context.ts";
import { countVoters, playCrowd, withClosingTime, withVoters } from "./crowd.ts";
import { gameOf } from "./game.ts";
import { lineTurnMs, lineWaitMs, moveLineOn, runLine, withDueAt } from "./line.ts";
import { applyResult, awaitMoves, gameContextOf, playBot, stopMatch } from "./match.ts";
import { withNotices } from "./notices.ts";
import { type Match, matchInPlay, type Room } from "./room.ts";

/** Expired rooms are swept on these boundaries, so that most moves leave the stored wake-up time alone. */
const SWEEP_MS = 10 * MINUTE_MS;

/** A move's deadline noticed this long after it passed means that the server was not serving. */
export const LATE_MS = 5_000;

/** More than nodes' clocks differ by, and more than the bot's usual pause or a reveal. */
const SLACK_MS = 5_000;

/** A match stops once both players have missed this many deadlines in a row. */
const MISSES_TO_ABANDON = 2;

type Moment = Pick<Context, "presence" | "now" | "botDelayMs">;

/** Something that can fall due in a room. */
interface Timer {
  /** Undefined while it is not running. */
  dueAt(room: Room): number | undefined;
  setTo(room: Room, at: number): Room;
  /** How long it runs. */
  lengthMs(room: Room, moment: Moment): number;
  /** The most that it can have left, where that is more than its length. */
  mostMs?: number;
  /** Whether people are racing it, so that a pause holds it, and after downtime they get its whole length again. */
  isDeadline?: boolean;
  /** Being noticed this late counts as downtime too. */
  lateMs?: number;
  /** For one that no command starts: whether the arrival or the ballot that it waits for has come. */
  isReady?(room: Room, presence: Presence): boolean;
  /** Starts it once it is ready. Without this, it is only set. */
  start?(room: Room, context: Context): Change;
  /** What happens when it is due. One without this wakes no room. */
  run?(room: Room, context: Context): Change | undefined;
}

/** Where several are due, the first is run first. */
const TIMERS: Timer[] = [
  // The bot has paused for long enough, and moves.
  {
    dueAt: (room) => room.botMovesAt,
    setTo: (room, botMovesAt) => ({ ...room, botMovesAt }),
    lengthMs: (_room, { botDelayMs }) => botDelayMs ?? 0,
    run: (room, context) => room.match && playBot(room, room.match, context),
  },
  // A player's time for a move runs out. The first clock of a match waits for both players.
  {
    dueAt: (room) => room.deadlineAt,
    setTo: (room, deadlineAt) => ({ ...room, deadlineAt }),
    lengthMs: turnMs,
    isDeadline: true,
    lateMs: LATE_MS,
    isReady(room, presence) {
      const match = matchInPlay(room);
      return match?.isClockWaiting === true && areBothReady(room, match, presence);
    },
    start: (room, context) => (room.match ? awaitMoves(changeTo(room), room.match, context) : changeTo(room)),
    run: (room, context) => room.match && missDeadline(withoutClocks(room), room.match, context),
  },
  // The line moves on.
  {
    dueAt: (room) => room.line?.dueAt,
    setTo: withDueAt,
    lengthMs: lineTurnMs,
    isDeadline: true,
    isReady: (room, presence) => lineWaitMs(room, presence) !== undefined,
    run: moveLineOn,
  },
  // The vote closes. If its ballots were lost, it waits for a first one again.
  {
    dueAt: (room) => room.vote?.closesAt,
    setTo: withClosingTime,
    lengthMs: voteMs,
    mostMs: MAX_VOTE_SECONDS * 1_000,
    isDeadline: true,
    isReady: (room, { ballots }) => room.vote !== undefined && countVoters(ballots) > 0,
    run: (room, context) =>
      countVoters(context.presence.ballots) > 0
        ? playCrowd(room, context)
        : changeTo(withClosingTime(room, undefined)),
  },
  // A move starts to be owed. Views count from this, and nothing happens by itself.
  {
    dueAt: (room) => room.owedSince,
    setTo: (room, owedSince) => ({ ...room, owedSince }),
    lengthMs: () => 0,
  },
];

const TIMERS_IN_A_PAUSE = TIMERS.filter((timer) => !timer.isDeadline);

function timersOf(room: Room): Timer[] {
  return room.pause ? TIMERS_IN_A_PAUSE : TIMERS;
}

/** Gives every timer that is running its whole length, and starts a vote that has ballots. */
export function withClocksRestarted(room: Room, context: Context): Room {
  const isRunning = (timer: Timer): boolean =>
    timer.dueAt(room) !== undefined || (!timer.start && isReady(timer, room, context));
  return timersOf(room)
    .filter(isRunning)
    .reduce((before, timer) => timer.setTo(before, context.now + timer.lengthMs(before, context)), room);
}

/** When the room next needs a tick, or sweeping away. */
export function wakeAt(room: Room): number {
  let earliest = Math.ceil(room.expiresAt / SWEEP_MS) * SWEEP_MS;
  for (const timer of timersOf(room))
    if (timer.run) earliest = Math.min(earliest, timer.dueAt(room) ?? Infinity);
  return earliest;
}

/** Whether the room needs a tick that its wake-up time does not foresee. */
export function needsTick(room: Room, moment: Moment): boolean {
  if (moment.presence.unlistedVoters.length > 0) return true;
  return timersOf(room).some((timer) => isAheadOfClock(timer, room, moment) || isReady(timer, room, moment));
}

/** What time, arrivals and ballots do to a room with no command. Undefined if nothing is due. */
export function tick(room: Room, context: Context): Change | undefined {
  const change = nextDue(room, context);
  return change && withNotices(room, runLine(change, context), undefined, context);
}

function nextDue(room: Room, context: Context): Change | undefined {
  const { now, presence } = context;
  const timers = timersOf(room);
  const restart = (timer: Timer, from = now): Room => timer.setTo(room, from + timer.lengthMs(room, context));

  if (presence.unlistedVoters.length > 0) return changeTo(withVoters(room, presence.unlistedVoters));
  if (timers.some((timer) => isAheadOfClock(timer, room, context)))
    return changeTo(withClocksRestarted(room, context));
  for (const timer of timers) {
    if (isReady(timer, room, context)) return timer.start?.(room, context) ?? changeTo(restart(timer));
    const dueAt = timer.dueAt(room) ?? Infinity;
    if (!timer.run || now < dueAt) continue;
    // Downtime forfeits nobody.
    const servingSince = now - dueAt > (timer.lateMs ?? Infinity) ? now : presence.servingSince;
    const wasCutShort = timer.isDeadline && servingSince + timer.lengthMs(room, context) > now;
    return wasCutShort ? changeTo(restart(timer, servingSince)) : timer.run(room, context);
  }
  return undefined;
}

function isReady(timer: Timer, room: Room, { presence }: Moment): boolean {
  return timer.dueAt(room) === undefined && timer.isReady?.(room, presence) === true;
}

/** A timer that is further off than it can be means that the clock has been set back. */
function isAheadOfClock(timer: Timer, room: Room, moment: Moment): boolean {
  const dueAt = timer.dueAt(room);
  return (
    dueAt !== undefined && dueAt > moment.now + SLACK_MS + (timer.mostMs ?? timer.lengthMs(room, moment))
  );
}

/** Applies the game's penalty, or stops a match in which nobody moves. */
function missDeadline(room: Room, match: Match, context: Context): Change {
  const game = gameOf(room, context.games);
  const missed = game.awaited(match.state).reduce((counts, seat) => addPoints(counts, seat, 1), match.missed);
  const noted = { ...match, missed };
  if (missed.every((count) => count >= MISSES_TO_ABANDON)) {
    return stopMatch({ ...room, match: noted }, "draw", "abandoned", context);
  }
  return applyResult(room, noted, game.timeOut(match.state, gameContextOf(room, context)), context);
}
