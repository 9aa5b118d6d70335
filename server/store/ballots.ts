import { LRUCache } from "lru-cache";
import type { BallotCounts } from "../../shared/room/context.ts";

/** Far longer than any vote stays open after its first ballot. */
export const BALLOT_LIFE_MS = 10 * 60_000;

/** The crowd's ballots. They are kept apart from the room, and may be lost with a node or a store. */
export interface Ballots {
  /** Replaces any earlier ballot of that player's in that vote. */
  cast(code: string, vote: string, player: string, choice: string): Promise<void>;
  /** Choices with no ballot are left out. */
  count(code: string, vote: string): Promise<BallotCounts>;
}

interface Box {
  vote: string;
  choices: Map<string, string>;
  counts: Map<string, number>;
}

/** Keeps each room's latest vote. */
export function ballotsInMemory(): Ballots {
  const boxes = new LRUCache<string, Box>({ max: 10_000, ttl: BALLOT_LIFE_MS });
  const boxOf = (code: string, vote: string): Box => {
    const box = boxes.get(code);
    return box?.vote === vote ? box : { vote, choices: new Map(), counts: new Map() };
  };
  return {
    async cast(code, vote, player, choice) {
      const box = boxOf(code, vote);
      const earlier = box.choices.get(player);
      if (earlier !== undefined) box.counts.set(earlier, (box.counts.get(earlier) ?? 0) - 1);
      box.counts.set(choice, (box.counts.get(choice) ?? 0) + 1);
      box.choices.set(player, choice);
      boxes.set(code, box);
    },
    count: async (code, vote) =>
      Object.fromEntries([...boxOf(code, vote).counts].filter(([, count]) => count > 0)),
  };
}
