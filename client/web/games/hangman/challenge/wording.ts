import { plural, t } from "@lingui/core/macro";
import type { Run } from "../../../../../shared/protocol/challenges.ts";

export function playerCalled({ name }: { name: string }): string {
  return name || t`No name`;
}

/** How a word that was sent by itself has gone so far. */
export function newsOfWord(players: Run[]): string {
  const finished = players.filter(({ words }) => words.length > 0);
  const player = finished[0] ?? players[0];
  if (!player) return t`Nobody has tried it yet`;
  const [name, total] = [playerCalled(player), finished.length];
  const solved = finished.filter(({ words }) => words.at(-1)?.solved).length;
  const word = player.words.at(-1);
  if (total > 1) return t`Solved by ${solved} of ${total}`;
  if (!word) return t`${name} has started`;
  if (!word.solved) return t`${name} didn't get it`;
  const count = word.misses.length;
  return count === 0
    ? t`${name} solved it with no wrong guesses`
    : plural(count, {
        one: `${name} solved it with # wrong guess`,
        other: `${name} solved it with # wrong guesses`,
      });
}
