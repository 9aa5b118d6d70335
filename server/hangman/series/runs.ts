import { type Homework, optionsOfRun, wordsLeft } from "../../../shared/games/hangman/series/challenge.ts";
import type { HangmanOptions } from "../../../shared/games/hangman/state.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import type { Setup } from "../../../shared/room/create.ts";
import { type Challenges, idOfRun } from "./challenges.ts";

/** The room in which a player starts or resumes a challenge. Its options are the challenge's, whatever was asked. */
export async function setupOfRun(
  challenges: Challenges,
  code: string,
  asked: Setup<HangmanOptions>,
  player: string,
): Promise<Setup<HangmanOptions> | Refusal> {
  const id = idOfRun(code, player);
  const [challenge, run] = await Promise.all([challenges.find(code), challenges.findRun(code, id)]);
  if (!challenge) return refuse("no_such_challenge");
  if (run && wordsLeft({ challenge, run }).length === 0) return refuse("challenge_finished");
  return {
    ...asked,
    name: run ? run.name : asked.name,
    bot: "normal",
    options: optionsOfRun(code, id, challenge.options),
    turnSeconds: challenge.options?.turnSeconds,
  };
}

/** Undefined once the owner has deleted the player or the challenge. */
export async function findHomework(
  challenges: Challenges,
  code: string,
  id: string,
): Promise<Homework | undefined> {
  const [challenge, run] = await Promise.all([challenges.find(code), challenges.findRun(code, id)]);
  return challenge && run && { challenge, run };
}
