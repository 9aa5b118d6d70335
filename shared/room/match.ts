import { Refusal } from "../protocol/refusal.ts";
import type { Ending, GameRound } from "../protocol/views.ts";
import { addPoints, type Seat, type Winner, withSeat } from "../seat.ts";
import { botIn, botTurnIn, readyBot, withMemory } from "./bot.ts";
import { type Change, changeTo, followedBy, withEntry } from "./change.ts";
import { withClocks, withoutClocks, withWaitRestarted } from "./clocks.ts";
import type { Context } from "./context.ts";
import type { GameContext, MoveResult } from "./game.ts";
import { gameOf } from "./game.ts";
import { withStandings } from "./guests.ts";
import { type Match, matchInPlay, type Room, seatHeldBy } from "./room.ts";

/** What the game may know of the room. */
export function gameContextOf(room: Room, { random, suppliesFor }: Context): GameContext {
  const [botSeat, crowdSeat] = [seatHeldBy(room, "bot"), seatHeldBy(room, "crowd")];
  return {
    turn: room.turn,
    botSeat,
    crowdSeat,
    isPublic: room.isPublic,
    random,
    supplies: suppliesFor(room),
  };
}

/** Starts a match between the two seats. */
export function startMatch(room: Room, number: number, first: Seat, context: Context): Change {
  const ready = withoutClocks(readyBot(room, context));
  const opened = { ...ready, turn: room.turn + 1, proposal: undefined, lastVote: undefined };
  const state = gameOf(room, context.games).start(room.options, first, gameContextOf(opened, context));
  const isClockWaiting = room.turnSeconds ? true : undefined;
  const match: Match = { number, first, state, moved: [false, false], missed: [0, 0], isClockWaiting };
  return awaitMoves(changeTo(opened), match, context);
}

/** Plays one seat's move, whoever holds it. */
export function playMove(
  room: Room,
  match: Match,
  seat: Seat,
  move: unknown,
  context: Context,
): Change | Refusal {
  const game = gameOf(room, context.games);
  const result = game.play(match.state, seat, move, gameContextOf(room, context));
  if (result instanceof Refusal) return result;
  const moved = {
    ...match,
    moved: withSeat(match.moved, seat, true),
    missed: withSeat(match.missed, seat, 0),
  };
  // The clock keeps running only for a seat that was already owing a move in this turn.
  const owed = game.awaited(match.state).filter((other) => other !== seat);
  const isSameTurn = !result.endsTurn && !result.round;
  const keepsClock = isSameTurn && game.awaited(result.state).every((other) => owed.includes(other));
  const revealMs = result.round ? game.revealMs : 0;
  return applyResult(keepsClock ? withWaitRestarted(room) : withoutClocks(room), moved, result, context, {
    revealMs,
  });
}

/** Lets the bot choose a move from its own seat's view, and plays it. */
export function playBot(room: Room, match: Match, context: Context): Change {
  const turn = botTurnIn(room, match, context);
  const move = context.botMove ?? gameOf(room, context.games).bot.choose(turn);
  const change = playMove({ ...room, botMovesAt: undefined }, match, turn.seat, move, {
    ...context,
    botMove: undefined,
  });
  if (change instanceof Refusal) throw new Error(`The bot's move was refused: ${change.error.message}`);
  return change;
}

/** Ends the match, if one is in play, before the game itself would. */
export function stopMatch(room: Room, winner: Winner, ending: Ending, context: Context): Change {
  const match = matchInPlay(room);
  if (!match) return changeTo(room);
  const result = gameOf(room, context.games).stop(match.state, gameContextOf(room, context));
  return applyResult(room, match, { ...result, winner }, context, { ending });
}

/** Enters what the game decided: its state, a finished round, and the end of a turn or of the match. */
export function applyResult(
  room: Room,
  match: Match,
  { state, round, endsTurn, winner, records = [] }: MoveResult,
  context: Context,
  { ending = "played", revealMs }: { ending?: Ending; revealMs?: number | undefined } = {},
): Change {
  const next = endsTurn || round || winner !== undefined ? { ...room, turn: room.turn + 1 } : room;
  const change = { ...(round ? logRound(next, match.number, round, context) : changeTo(next)), records };
  if (winner === undefined) return awaitMoves(change, { ...match, state }, context, revealMs);
  return finishMatch(change, { ...match, state, result: { winner, ending } }, winner, context);
}

/** Logs a finished round, and shows it to the bot. */
function logRound(room: Room, match: number, round: GameRound, { games }: Context): Change {
  const bot = botIn(room);
  const taught = bot
    ? withMemory(room, gameOf(room, games).bot.remember(bot.memory, round, bot.seat, match))
    : room;
  return withEntry(changeTo(taught), "rounds", { match, round, game: room.game });
}

/** Counts and logs a finished match, and stops its clocks. */
function finishMatch(change: Change, match: Match, winner: Winner, { games }: Context): Change {
  const { tally, streak } = change.room;
  const room: Room = {
    ...withStandings(withoutClocks(change.room), winner),
    match,
    tally: winner === "draw" ? tally : addPoints(tally, winner, 1),
    streak: winner === "draw" ? [0, 0] : withSeat([0, 0], winner, streak[winner] + 1),
    botMovesAt: undefined,
    vote: undefined,
  };
  const { score } = gameOf(room, games).view(match.state, null);
  return withEntry({ ...change, room }, "matches", { match: match.number, game: room.game, winner, score });
}

/** Starts the clocks of whoever owes a move. A bot that moves at once does so in this same change. */
export function awaitMoves(change: Change, match: Match, context: Context, revealMs?: number): Change {
  const game = gameOf(change.room, context.games);
  const room = withClocks(change.room, match, game.awaited(match.state), context, revealMs);
  const isBotNext = room.botMovesAt !== undefined && game.bot.instant;
  return isBotNext ? followedBy(change, playBot(room, room.match ?? match, context)) : { ...change, room };
}
