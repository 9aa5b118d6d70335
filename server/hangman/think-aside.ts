import type { Piscina } from "piscina";
import { sightOf } from "../../shared/games/hangman/bot/board.ts";
import { type Analysis, guessFrom } from "../../shared/games/hangman/bot/guesser.ts";
import type { HangmanMove } from "../../shared/games/hangman/state.ts";
import type { Hangman } from "../../shared/games/hangman/types.ts";
import type { BotTurn } from "../../shared/room/game.ts";
import { startThread } from "../threads.ts";
import type { Question } from "./thinker.ts";

/** A guess leaves little garbage, so a small young generation costs no time and saves memory. */
const LIMITS = { maxYoungGenerationSizeMb: 2 };

let thread: Promise<Piscina<Question, Analysis | undefined>> | undefined;

/** The hard bot's guess, worked out in another thread so that people's moves do not wait for it. */
export async function thinkAside({
  level,
  view,
  supplies,
}: BotTurn<Hangman>): Promise<HangmanMove | undefined> {
  const sight = sightOf(view);
  if (level !== "hard" || !sight) return undefined;
  thread ??= startThread("server/hangman/thinker", "think", { resourceLimits: LIMITS });
  const thinker = await thread;
  const { language, lexicon } = supplies.dictionary;
  const analysis =
    (await thinker.run({ sight, language })) ?? (await thinker.run({ sight, language, lexicon }));
  return analysis && { guess: guessFrom(analysis, supplies) };
}
