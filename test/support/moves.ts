import { THROWS } from "../../shared/games/rps/throws.ts";
import { pick } from "../../shared/random.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** A random legal move, if this view's seat owes one. */
export function owedMove({ status, you, game, view }, words, random) {
  if (status !== "playing" || you === null) return undefined;
  if (game === "rps") return view.thrown[you] ? undefined : { throw: pick(THROWS, random) };
  if (view.phase === "setting") return view.setter === you ? { word: pick(words, random) } : undefined;
  const unguessed = LETTERS.filter((letter) => !view.guessed.includes(letter));
  return view.setter === you ? undefined : { guess: pick(unguessed, random) };
}
