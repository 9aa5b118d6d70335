import type { GameReason } from "../../../shared/games/registry.ts";
import { hangmanRefusals } from "./hangman/refusals.ts";
import { rpsRefusals } from "./rps/refusals.ts";

/** These are kept out of the faces, which every page has to wait for. */
export function gameRefusals(): Record<GameReason, string> {
  return { ...rpsRefusals(), ...hangmanRefusals() };
}
