import { z } from "zod";
import { LANGUAGES } from "../../languages.ts";
import { CODE_PATTERN } from "../../protocol/identifiers.ts";
import { lineOfText, pairOf, sealedSchema, seatSchema, wholeNumber } from "../../schemas.ts";
import { MAX_HINT_LENGTH } from "../../text.ts";
import { PICTURES } from "./pictures.ts";
import { SCRIPTS } from "./words/letters.ts";
import { defaultList } from "./words/word-list.ts";

const DEFAULT_ATTEMPTS = 6;

const givenOptionsSchema = z.object({
  rounds: wholeNumber(1, 10).default(2),
  attempts: wholeNumber(1, 12).optional(),
  list: z.string().min(1).max(255).optional(),
  solo: z.boolean().default(false),
  /** Without one, the room is English, and offers every key of a word's script. */
  language: z.enum(LANGUAGES).optional(),
  /** Whether an accented letter is a letter of its own. */
  exact: z.boolean().default(false),
  picture: z.enum(PICTURES).default("gallows"),
  /** The player's own date, for a solo game of that day's word. */
  daily: z.iso.date("must be a date such as 2026-12-25").optional(),
  /** The player's time zone, which says when their day ends. */
  hoursEast: z.number().min(-12).max(14).optional(),
  /** The code of the challenge that the room plays. Only the server gives this option. */
  challenge: z.string().max(64).optional(),
  /** Plays each word once: those of the list or, with a challenge's code, those that the player missed there. */
  practice: z
    .union(
      [z.literal(true), z.string().regex(CODE_PATTERN).toUpperCase()],
      "must be true or a challenge's code",
    )
    .optional(),
  /** The id of one player's try at a series. Only the server gives one. */
  ticket: z.string().max(64).optional(),
});

/** The options that go with a challenge. */
export const challengeOptionsSchema = givenOptionsSchema.pick({
  attempts: true,
  language: true,
  exact: true,
  picture: true,
});

const optionsSchema = givenOptionsSchema
  // Options with a ticket are a stored room's, which has had its list and attempts filled in.
  .refine(({ daily, ticket, list, attempts }) => !daily || ticket || (list ?? attempts) === undefined, {
    path: ["daily"],
    error: "must come without a list or attempts, since everyone plays the same game",
  })
  .refine(({ daily, practice }) => !(daily && practice), {
    path: ["practice"],
    error: "must come without daily",
  })
  .transform((given) => ({
    ...given,
    solo: given.solo || (given.daily ?? given.practice) !== undefined,
    attempts: given.attempts ?? DEFAULT_ATTEMPTS,
    list: given.list ?? defaultList(given.language),
  }));

/** The word in play, and the guesses made at it. */
const puzzleSchema = z.object({
  word: z.string(),
  script: z.enum(SCRIPTS),
  hint: z.string().nullable(),
  /** The hint that a solo player may ask for. */
  heldHint: z.string().optional(),
  hintAsked: z.literal(true).optional(),
  /** The title of the list that the word was drawn from, unless a player thought of it. */
  list: z.string().nullable(),
  /** The keys that this list needs beyond the alphabet. */
  listKeys: z.string().optional(),
  sealed: sealedSchema.optional(),
  guessed: z.array(z.string()),
  misses: z.array(z.string()),
  /** The misses again, with the spaces of each wrong phrase, once there is one. */
  spacedMisses: z.array(z.string()).optional(),
  /** The crowd's wrong words. They are kept only so that none is played twice. */
  unshownMisses: z.array(z.string()).optional(),
  remaining: z.int(),
  solved: z.boolean(),
});

const finishedWordSchema = puzzleSchema
  .omit({ sealed: true, script: true, listKeys: true, heldHint: true, unshownMisses: true })
  .extend({
    turn: z.int(),
    setter: seatSchema,
    salt: z.string().optional(),
    wrongWords: z.int().optional(),
    skipped: z.literal(true).optional(),
  });

export const schemas = {
  options: optionsSchema,
  move: z.union(
    [
      z.object({ guess: z.string() }),
      z.object({ word: z.string(), hint: lineOfText(MAX_HINT_LENGTH).optional() }),
      z.object({ withdraw: z.literal(true) }),
      z.object({ askHint: z.literal(true) }),
      z.object({ draw: z.literal(true) }),
      z.object({ skip: z.literal(true) }),
    ],
    `must be a guess, or a word with a hint of at most ${MAX_HINT_LENGTH} characters`,
  ),
  state: z.object({
    options: optionsSchema,
    againstCrowd: z.boolean().default(false),
    score: pairOf(z.int()),
    setter: seatSchema,
    wordsPlayed: z.int(),
    /** The words that this match has had, so that none is drawn again. */
    played: z.array(z.string()).default([]),
    puzzle: puzzleSchema.nullable(),
    /** Whether the setter has taken a word back since the last was finished. */
    withdrawn: z.boolean().default(false),
    over: z.boolean(),
    last: finishedWordSchema.nullable(),
    /** How far through a series the player is. */
    progress: z
      .object({
        title: z.string(),
        done: z.int(),
        total: z.int(),
        solved: z.int(),
        pickUp: z.string().optional(),
      })
      .optional(),
  }),
};

export type HangmanOptions = z.infer<typeof optionsSchema>;
export type HangmanMove = z.infer<typeof schemas.move>;
export type HangmanState = z.infer<typeof schemas.state>;
export type Puzzle = z.infer<typeof puzzleSchema>;
export type FinishedWord = z.infer<typeof finishedWordSchema>;
