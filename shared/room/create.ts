import { z } from "zod";
import { Refusal } from "../protocol/refusal.ts";
import { parse, type Requests } from "../protocol/requests.ts";
import { wholeNumber } from "../schemas.ts";
import { IDLE_LIFE_MS } from "./absence.ts";
import type { Change } from "./change.ts";
import type { Context } from "./context.ts";
import { FORMAT } from "./format.ts";
import type { Game } from "./game.ts";
import type { Room } from "./room.ts";
import { named, startSitting } from "./seating.ts";

export const timingSchema = z.object({ turnSeconds: wholeNumber(5, 600).optional() });

/** A request for a room, with its options checked and their defaults filled in. */
export interface Setup<Options = unknown> extends Omit<Requests["room:create"], "options"> {
  options: Options;
  turnSeconds?: number | undefined;
  isPairing?: true | undefined;
}

/** Checks a request's options against its game. */
export function readSetup(request: Requests["room:create"], game: Game): Setup | Refusal {
  const asked = request.options ?? {};
  const timing = parse(timingSchema, asked, "options");
  if (timing instanceof Refusal) return timing;
  const options = parse(game.schemas.options, asked, "options");
  if (options instanceof Refusal) return options;
  // The request is at fault, so the code is `invalid`. For a room that exists, the table gives another.
  if (!request.bot && game.forbids?.("share", options))
    return new Refusal("invalid", "solo_needs_bot", "A solo game needs a bot.");
  return { ...request, ...timing, options };
}

/** A new room with its creator in seat 0. */
export function createRoom(code: string, player: string, setup: Setup, context: Context): Change {
  const isPublic = setup.public ?? false;
  const bot = setup.bot ? ({ kind: "bot", level: setup.bot, memories: {} } as const) : null;
  const room: Room = {
    format: FORMAT,
    code,
    version: 1,
    game: setup.game,
    options: setup.options,
    turnSeconds: setup.turnSeconds,
    isPublic,
    isPairing: setup.isPairing,
    muted: false,
    host: 0,
    seats: [named({ kind: "person", player, number: 1 }, setup.name, isPublic, context), bot],
    receipts: [{ player, ids: [setup.id] }],
    turn: 0,
    sitting: 0,
    tally: [0, 0],
    streak: [0, 0],
    logged: { rounds: 0, chat: 0, matches: 0 },
    expiresAt: context.now + IDLE_LIFE_MS,
  };
  return startSitting(room, context);
}
