import type { BotLevel } from "../protocol/views.ts";
import { SEATS, type Seat, withSeat } from "../seat.ts";
import type { Context } from "./context.ts";
import type { BotTurn } from "./game.ts";
import { gameOf } from "./game.ts";
import type { Match, Room } from "./room.ts";

/** The room's bot, if it has one, with its memory of the room's game. */
export function botIn(room: Room): { seat: Seat; level: BotLevel; memory: unknown } | undefined {
  for (const seat of SEATS) {
    const occupant = room.seats[seat];
    if (occupant?.kind === "bot")
      return { seat, level: occupant.level, memory: occupant.memories[room.game] };
  }
  return undefined;
}

/** What the bot decides from: its own seat's view, and no more. */
export function botTurnIn(room: Room, match: Match, { games, random, suppliesFor }: Context): BotTurn {
  const bot = botIn(room);
  if (!bot) throw new Error("No bot is playing in this room.");
  return {
    ...bot,
    view: gameOf(room, games).view(match.state, bot.seat),
    random,
    supplies: suppliesFor(room),
  };
}

/** The room with its bot's memory of the room's game replaced. */
export function withMemory(room: Room, memory: unknown): Room {
  for (const seat of SEATS) {
    const occupant = room.seats[seat];
    if (occupant?.kind !== "bot") continue;
    const memories = { ...occupant.memories, [room.game]: memory };
    return { ...room, seats: withSeat(room.seats, seat, { ...occupant, memories }) };
  }
  return room;
}

/** Gives a bot that is new to the room's game its first memory of it. */
export function readyBot(room: Room, { games, random }: Context): Room {
  const bot = botIn(room);
  return bot && bot.memory === undefined
    ? withMemory(room, gameOf(room, games).bot.sit(bot.level, random))
    : room;
}
