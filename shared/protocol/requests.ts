import { z } from "zod";
import { LANGUAGES } from "../languages.ts";
import { lineOfText, wholeNumber } from "../schemas.ts";
import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH } from "../text.ts";
import { CODE_PATTERN } from "./identifiers.ts";
import type { Refusal } from "./refusal.ts";
import { refuse } from "./refusals.ts";
import { BOT_LEVELS, REACTIONS } from "./views.ts";

export const MAX_VOTE_SECONDS = 60;

/** How many rooms `room:pair` can be told to pass over. */
const MAX_AVOIDED_ROOMS = 20;

const id = z.string().min(1).max(64, "must be at most 64 characters");
const room = z.string().regex(CODE_PATTERN, "must be a code of six letters and digits").toUpperCase();
const count = z.int().nonnegative();
const turn = count;
const game = z.string().max(64);
const name = lineOfText(MAX_NAME_LENGTH).optional();
const bot = z.enum(BOT_LEVELS, "must be easy, normal or hard");
const key = z.string().max(64).optional();
const flag = z.boolean().optional();
const voteSeconds = wholeNumber(1, MAX_VOTE_SECONDS).optional();

/** Its fields are checked by the room's game. */
const forTheGame = z.custom<object>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
);

/** The shape of every request. Those with an `id` are commands: they change a room, and only once. */
export const REQUESTS = {
  "room:create": z
    .object({
      id,
      game,
      name,
      bot: bot.optional(),
      public: flag,
      challenge: room.optional(),
      pickUp: z.string().max(64).optional(),
      options: forTheGame.optional(),
    })
    .refine((request) => !request.challenge || (request.game === "hangman" && !request.public), {
      path: ["challenge"],
      error: "must be played in a private Hangman room",
    })
    .refine(({ challenge, pickUp }) => challenge || pickUp === undefined, {
      path: ["pickUp"],
      error: "must come with its challenge",
    })
    // A challenge brings its own options.
    .overwrite((request) => (request.challenge ? { ...request, options: undefined } : request)),
  "room:pair": z.object({
    id,
    game,
    name,
    options: forTheGame.optional(),
    avoid: z.array(room).max(MAX_AVOIDED_ROOMS, `must be at most ${MAX_AVOIDED_ROOMS} codes`).optional(),
    from: room.optional(),
  }),
  "room:join": z.object({ id, room, name, key }),
  "room:move": z.object({ id, room, turn, move: forTheGame }),
  "room:rematch": z.object({ id, room, turn }),
  "room:resign": z.object({ id, room, turn }),
  "room:claim": z.object({ id, room, turn }),
  "room:call-off": z.object({ id, room, turn }),
  "room:leave": z.object({ id, room }),
  "room:add-bot": z.object({ id, room, bot }),
  "room:configure": z.object({
    id,
    room,
    locked: flag,
    newKey: flag,
    muted: flag,
    chat: flag,
    winnerStays: flag,
    paused: flag,
    voteSeconds,
  }),
  "room:remove": z
    .object({ id, room, turn: turn.optional(), guest: id.optional() })
    .refine(({ turn, guest }) => (turn ?? guest) !== undefined, { path: ["turn"] }),
  "room:propose": z.object({ id, room, turn, game, options: forTheGame.optional(), keep: flag }),
  "room:accept": z.object({ id, room, turn, proposal: id }),
  "room:queue": z.object({ id, room, name, key }),
  "room:finish": z.object({ id, room }),
  "room:take-over": z.object({ id, room }),
  "room:add-crowd": z.object({ id, room, voteSeconds, paused: flag }),
  "room:close-vote": z.object({ id, room, vote: id }),
  "room:chat": z.object({ id, room, text: lineOfText(MAX_CHAT_LENGTH).refine(Boolean, "must not be empty") }),

  "room:watch": z.object({ room, spectate: flag, glance: flag, screen: flag }),
  "room:unwatch": z.object({ room }),
  "room:history": z.object({
    room,
    spectate: flag,
    since: z.object({ sitting: count, rounds: count, chat: count, matches: count.optional() }).optional(),
    match: count.optional(),
  }),
  "room:vote": z.object({ room, vote: id, move: forTheGame }),
  "room:react": z.object({ room, reaction: z.enum(REACTIONS) }),
  "room:suggest": z.object({ room }),
  "word:check": z.object({ word: z.string().max(200), language: z.enum(LANGUAGES).optional() }),
  "lobby:watch": z.object({}),
};

export type RequestName = keyof typeof REQUESTS;
export type Requests = { [Name in RequestName]: z.infer<(typeof REQUESTS)[Name]> };
export type CommandName = {
  [Name in RequestName]: Requests[Name] extends { id: string } ? Name : never;
}[RequestName];

/** The code that a request names, if any. A wrong one is counted against its sender. */
export function codeIn(request: object): string | undefined {
  const code = "room" in request ? request.room : "challenge" in request ? request.challenge : undefined;
  return typeof code === "string" ? code : undefined;
}

/** The checked value, or a refusal that names the field at fault and never quotes its value. */
export function parse<T>(schema: z.ZodType<T>, input: unknown, subject: string): T | Refusal {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const issue = result.error.issues[0];
  const field = issue?.path.join(".") ?? "";
  const fault = issue?.message.startsWith("must") ? issue.message : "is missing or not valid";
  const message = `Check the ${subject}: ${field ? `"${field}"` : "it"} ${fault}.`;
  return refuse("bad_field", { field }, message);
}
