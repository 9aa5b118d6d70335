import type { GameRound, Situation, Step } from "../games/game.ts";
import type { Ending } from "../protocol/views.ts";
import { Refusal } from "../refusal.ts";
import { addPoints, type Seat, type Winner, withSeat } from "../seat.ts";
import { botIn, readyBot, withMemory } from "./bot.ts";
import {
  type Change,
  type Context,
  changeTo,
  followedBy,
  type Match,
  personIn,
  type Room,
  seatHeldBy,
} from "./room.ts";

const BOT_PAUSE_MS = { least: 600, most: 1_300 };

/** What the game may know of the room. */
export function situationOf(room: Room, { random, supplies }: Context): Situation {
  return {
    turn: room.turn,
    botSeat: seatHeldBy(room, "bot"),
    crowdSeat: null,
    isPublic: room.isPublic,
    random,
    supplies,
  };
}

/** Starts a match between the two seats. */
export function startMatch(room: Room, number: number, first: Seat, context: Context): Change {
  const opened = { ...readyBot(room, context), turn: room.turn + 1 };
  const state = context.game.start(room.options, first, situationOf(opened, context));
  const match: Match = { number, first, state, moved: [false, false], missed: [0, 0] };
  return cue(changeTo({ ...opened, match, deadlineAt: undefined }), context);
}

/** Plays one seat's move, human or bot. */
export function playMove(
  room: Room,
  match: Match,
  seat: Seat,
  move: unknown,
  context: Context,
): Change | Refusal {
  const step = context.game.play(match.state, seat, move, situationOf(room, context));
  if (step instanceof Refusal) return step;
  const moved = {
    ...match,
    moved: withSeat(match.moved, seat, true),
    missed: withSeat(match.missed, seat, 0),
  };
  // The clock keeps running only for a seat that was already owing a move in this turn.
  const owed = context.game.awaited(match.state).filter((other) => other !== seat);
  const isSameTurn = !step.endsTurn && !step.round;
  const keepsClock = isSameTurn && context.game.awaited(step.state).every((other) => owed.includes(other));
  return takeStep(keepsClock ? room : { ...room, deadlineAt: undefined }, moved, step, context);
}

/** Lets the bot choose a move from its own seat's view, and plays it. */
export function playBot(room: Room, context: Context): Change {
  const { match } = room;
  const bot = botIn(room);
  if (!bot || !match) throw new Error("No bot is playing in this room.");
  const { game, random, supplies } = context;
  const move = game.bot.choose({ ...bot, view: game.view(match.state, bot.seat), random, supplies });
  const change = playMove({ ...room, botMovesAt: undefined }, match, bot.seat, move, context);
  if (change instanceof Refusal) throw new Error(`The bot's move was refused: ${change.error.message}`);
  return change;
}

/** Ends the match before the game itself would. */
export function stopMatch(
  room: Room,
  match: Match,
  winner: Winner,
  ending: Ending,
  context: Context,
): Change {
  const step = context.game.stop(match.state, situationOf(room, context));
  return takeStep(room, match, { ...step, winner }, context, ending);
}

/** Enters what the game decided: its state, a finished round, and the end of a turn or of the match. */
export function takeStep(
  room: Room,
  match: Match,
  { state, round, endsTurn, winner, records }: Step,
  context: Context,
  ending: Ending = "played",
): Change {
  const result = winner === undefined ? undefined : { winner, ending };
  const next = {
    ...room,
    match: { ...match, state, result },
    turn: room.turn + (endsTurn || round || result ? 1 : 0),
  };
  const change = { ...(round ? logRound(next, match.number, round, context) : changeTo(next)), records };
  return result ? { ...change, room: tallyMatch(change.room, result.winner) } : cue(change, context);
}

/** Logs a finished round, and shows it to the bot. */
function logRound(room: Room, match: number, round: GameRound, { game }: Context): Change {
  const bot = botIn(room);
  const taught = bot ? withMemory(room, game.bot.remember(bot.memory, round, bot.seat, match)) : room;
  return {
    room: { ...taught, logged: { ...room.logged, rounds: room.logged.rounds + 1 } },
    entries: [{ log: "rounds", index: room.logged.rounds, entry: { match, round } }],
  };
}

/** Counts a finished match, and stops its clocks. */
function tallyMatch(room: Room, winner: Winner): Room {
  const stopped: Room = { ...room, streak: [0, 0], deadlineAt: undefined, botMovesAt: undefined };
  if (winner === "draw") return stopped;
  const streak = withSeat([0, 0], winner, room.streak[winner] + 1);
  return { ...stopped, streak, tally: addPoints(room.tally, winner, 1) };
}

/** Cues whoever is awaited: a bot moves now or after its pause, and a human's clock runs. */
function cue(change: Change, context: Context): Change {
  const { room } = change;
  const awaited = context.game.awaited(room.match?.state);
  const awaitsBot = awaited.some((seat) => room.seats[seat]?.kind === "bot");
  if (awaitsBot && context.game.bot.instant) return followedBy(change, playBot(room, context));
  const isTimed = room.turnSeconds !== undefined && awaited.some((seat) => personIn(room, seat));
  const deadlineAt = isTimed ? (room.deadlineAt ?? context.now + turnMs(room)) : undefined;
  const botMovesAt = awaitsBot ? (room.botMovesAt ?? context.now + botPauseMs(context)) : undefined;
  return { ...change, room: { ...room, deadlineAt, botMovesAt } };
}

/** The time allowed for a move, or 0 in a room without timers. */
export function turnMs(room: Room): number {
  return (room.turnSeconds ?? 0) * 1_000;
}

/** How long the bot seems to think. */
function botPauseMs({ botDelayMs, random }: Context): number {
  return botDelayMs ?? Math.round(BOT_PAUSE_MS.least + random() * (BOT_PAUSE_MS.most - BOT_PAUSE_MS.least));
}
