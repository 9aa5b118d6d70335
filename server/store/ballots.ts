import { LRUCache } from "lru-cache";
import { WRITE_IN } from "../../shared/protocol/views.ts";
import type { BallotCounts } from "../../shared/room/context.ts";

/** From a vote's latest ballot or count. That is far longer than a vote stays open, and a paused one is still counted. */
export const BALLOT_LIFE_MS = 10 * 60_000;

/** The crowd's ballots. They are kept apart from the room, and may be lost with a node or a store. */
export interface Ballots {
  /** Replaces any earlier ballot of that player's in that vote. */
  cast(code: string, vote: string, player: string, choice: string): Promise<void>;
  choiceOf(code: string, vote: string, player: string): Promise<string | undefined>;
  /** Choices with no ballot are left out. `tieBreak`, from 0 up to 1, picks among write-ins that share the lead. */
  count(code: string, vote: string, tieBreak: number): Promise<BallotCounts>;
}

/** The counts of a vote, from those of its listed choices and its leading write-in. */
export function countsOf(named: [string, number][], voters: number): BallotCounts {
  const others = named.reduce((left, [, count]) => left - count, voters);
  return Object.fromEntries(others > 0 ? [...named, [WRITE_IN, others]] : named);
}

/** One vote's ballots. Counting them costs no more when every voter has written in something else. */
class Box {
  readonly vote: string;
  readonly choices = new Map<string, string>();
  readonly #listed = new Map<string, number>();
  readonly #writeIns = new Map<string, number>();
  /** The write-ins that have each count. The last set is the leaders'. */
  readonly #ranks: Set<string>[] = [];

  constructor(vote: string) {
    this.vote = vote;
  }

  cast(player: string, choice: string): void {
    const earlier = this.choices.get(player);
    if (earlier !== undefined) this.#add(earlier, -1);
    this.#add(choice, 1);
    this.choices.set(player, choice);
  }

  count(tieBreak: number): BallotCounts {
    const leaders = this.#ranks.at(-1) ?? new Set();
    const [leader] = tieBreak === 0 ? leaders : [...leaders].slice(Math.floor(tieBreak * leaders.size));
    const named = [...this.#listed];
    if (leader) named.push([leader, this.#ranks.length]);
    return countsOf(named, this.choices.size);
  }

  #add(choice: string, change: number): void {
    const counts = choice.startsWith(WRITE_IN) ? this.#writeIns : this.#listed;
    const count = (counts.get(choice) ?? 0) + change;
    if (count > 0) counts.set(choice, count);
    else counts.delete(choice);
    if (counts === this.#listed) return;
    const ranks = this.#ranks;
    ranks[count - change - 1]?.delete(choice);
    if (count > 0) ranks[count - 1] = (ranks[count - 1] ?? new Set<string>()).add(choice);
    if (ranks.at(-1)?.size === 0) ranks.pop();
  }
}

/** Keeps each room's latest vote. */
export function ballotsInMemory(): Ballots {
  const boxes = new LRUCache<string, Box>({ max: 10_000, ttl: BALLOT_LIFE_MS, updateAgeOnGet: true });
  const boxOf = (code: string, vote: string): Box => {
    const box = boxes.get(code);
    return box?.vote === vote ? box : new Box(vote);
  };
  return {
    async cast(code, vote, player, choice) {
      const box = boxOf(code, vote);
      box.cast(player, choice);
      boxes.set(code, box);
    },
    choiceOf: async (code, vote, player) => boxOf(code, vote).choices.get(player),
    count: async (code, vote, tieBreak) => boxOf(code, vote).count(tieBreak),
  };
}
