import { z } from "zod";
import { CHALLENGE_LIMITS, type Challenge } from "../../../shared/games/hangman/series/challenges.ts";
import { challengeOptionsSchema } from "../../../shared/games/hangman/state.ts";
import { playableWord, Repeats } from "../../../shared/games/hangman/words/entry-checks.ts";
import type { Entry } from "../../../shared/games/hangman/words/word-list.ts";
import { Refusal } from "../../../shared/protocol/refusal.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import { parse } from "../../../shared/protocol/requests.ts";
import { timingSchema } from "../../../shared/room/create.ts";
import { lineOfText } from "../../../shared/schemas.ts";
import { MAX_HINT_LENGTH } from "../../../shared/text.ts";

export const chosenOptionsSchema = challengeOptionsSchema.extend(timingSchema.shape);

const wordCountError = `must be from 1 to ${CHALLENGE_LIMITS.words} words`;

const requestSchema = z.object({
  title: lineOfText(CHALLENGE_LIMITS.titleLength).refine(Boolean, "must not be empty"),
  words: z
    .array(z.unknown())
    .min(1, wordCountError)
    .max(CHALLENGE_LIMITS.words, wordCountError)
    .pipe(z.array(z.object({ word: z.string(), hint: lineOfText(MAX_HINT_LENGTH).optional() }))),
  options: chosenOptionsSchema.optional(),
});

/** A request's challenge as it will be played, with no word twice. A refusal never quotes a word. */
export function readChallenge(body: unknown): Challenge | Refusal {
  const request = parse(requestSchema, body, "challenge");
  if (request instanceof Refusal) return request;
  const repeats = new Repeats<number>();
  const words: Entry[] = [];
  for (const [index, { word, hint }] of request.words.entries()) {
    const playable = playableWord(word);
    if (playable instanceof Refusal) {
      const { reason, message } = playable.error;
      return refuse(reason, { row: index + 1 }, `Check word ${index + 1}. ${message}`);
    }
    if (repeats.firstPlace(playable.word, index) === index)
      words.push({ word: playable.word, hint: hint || undefined });
  }
  return { ...request, words };
}
