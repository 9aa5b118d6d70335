import type { Piscina } from "piscina";
import type { BotTurn } from "../../shared/games/game.ts";
import { type Sight, sightOf } from "../../shared/games/hangman/bot/board.ts";
import { guessFrom, type Thought } from "../../shared/games/hangman/bot/guesser.ts";
import type { HangmanMove } from "../../shared/games/hangman/state.ts";
import type { Hangman } from "../../shared/games/hangman/types.ts";
import type { Dictionary } from "../../shared/games/hangman/words/dictionary.ts";
import { startThread } from "../threads.ts";

const thinkers = new Map<Dictionary, Promise<Piscina<Sight, Thought>>>();

/** The hard bot's guess, worked out in a thread of its language's, so that people's moves do not wait for it. */
export async function thinkAside({
  level,
  view,
  supplies,
}: BotTurn<Hangman>): Promise<HangmanMove | undefined> {
  const sight = sightOf(view);
  if (level !== "hard" || !sight) return undefined;
  const { dictionary } = supplies;
  const thinker =
    thinkers.get(dictionary) ?? startThread("server/hangman/thinker", "think", { workerData: dictionary });
  thinkers.set(dictionary, thinker);
  return { guess: guessFrom(await (await thinker).run(sight), supplies) };
}
