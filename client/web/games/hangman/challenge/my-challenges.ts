import type { ChallengeNote, MyChallenge } from "../../../../../shared/games/hangman/player-data.ts";
import type { Challenge } from "../../../../../shared/games/hangman/series/challenges.ts";
import type { Reply } from "../../../../../shared/protocol/events.ts";
import { type ChallengeAccess, challengesAt } from "../../../../challenges.ts";
import { changeMe, me, player } from "../../../session/me.ts";
import { credentialsOf } from "../../../session/player.tsx";
import { navigate } from "../../../ui/router.tsx";

export const challenges = challengesAt(location.origin, credentialsOf());

/** The challenge, if the player owns it. */
export function myChallenge(code: string): MyChallenge | undefined {
  return me.value?.challenges.find((challenge) => challenge.code === code);
}

/** Makes a challenge, and goes to its code. The player owns it even if the note is lost. */
export async function makeChallenge(challenge: Challenge, note: ChallengeNote = {}): Promise<Reply<object>> {
  const reply = await challenges.create(challenge);
  if (!reply.ok) return reply;
  const { code } = reply;
  await player.noteChallenge(code, note);
  const made = { ...note, code, title: challenge.title, total: challenge.words.length, keptAt: Date.now() };
  changeMe((things) => ({ challenges: [made, ...things.challenges.filter((each) => each.code !== code)] }));
  navigate(`/c/${code}/share`);
  return reply;
}

export async function deleteChallenge(owned: ChallengeAccess): Promise<Reply<object>> {
  const reply = await challenges.delete(owned);
  if (!reply.ok && reply.error.code !== "not_found") return reply;
  changeMe((things) => ({ challenges: things.challenges.filter(({ code }) => code !== owned.code) }));
  return { ok: true };
}
