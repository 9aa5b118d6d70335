import type { Past } from "./past.ts";
import { at, chancesOf, type Trio, trio } from "./signs.ts";

/** The longest run of throws whose continuations are counted. */
const MAX_RUN = 5;

/** For a player who keeps strictly to it, and for one who only leans that way. */
const PSEUDO_COUNTS = [0.02, 0.25];

/** The chances if the player avoids repeating themselves: they throw what has least often followed their latest run. */
export function forecastLeastUsed(past: Past): Trio[] {
  return continuationsOf(past).flatMap((counts) => {
    const least = Math.min(counts[0], counts[1], counts[2]);
    const unused = trio((sign) => Number(at(counts, sign) === least));
    return PSEUDO_COUNTS.map((pseudoCount) => chancesOf(unused, pseudoCount));
  });
}

/** For each length of run from none up, how often each throw has followed the run that they have just made. */
function continuationsOf({ theirs }: Past): Trio[] {
  const counts = Array.from({ length: MAX_RUN + 1 }, (): Trio => [0, 0, 0]);
  const now = theirs.length;
  for (let round = 0; round < now; round++) {
    const sign = theirs[round] ?? 0;
    for (let run = 0; run <= round; run++) {
      const followed = counts[run];
      if (!followed || (run > 0 && theirs[round - run] !== theirs[now - run])) break;
      followed[sign] = at(followed, sign) + 1;
    }
  }
  return counts;
}
