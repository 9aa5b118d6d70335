import type { Study } from "./memory.ts";
import { leadingScore } from "./past.ts";
import { at, chancesOf, gainOf, type Sign, stepsFrom, type Trio, trio } from "./signs.ts";

/**
 * To throw other than at random is a bet from a bank, and the bot never risks more than a share of what is left. So no
 * opponent, even one who runs this code, can expect to gain more than the opening sum and the income: 10 throws in the
 * first 1,000. The ceiling keeps a long lead from hiding that it is now being read.
 */
export const BANK = { opening: 7, income: 0.003, ceiling: 20 };
const BET_SHARE = { usual: 0.5, perPointOfForm: 0.035, most: 0.7 };

/** Every new bot thinks alike, so its first bets can be learnt by heart. Most of the bank waits until a side has five. */
const RESERVE = { sum: 5.82, untilScore: 5 };

/** Bets that gain nearly as much as the best are played too: those within about this much, for each throw risked. */
const CLOSE_GAIN = 0.035;

/** The most that it may expect to lose on the next throw, from 0 to 1. It falls as bets lose, and good form restores it. */
export function riskLimitOf({ bank, form, rounds }: Study): number {
  const share = Math.min(BET_SHARE.most, BET_SHARE.usual + BET_SHARE.perPointOfForm * form);
  return Math.min(1, Math.max(0, share) * Math.max(0, bank - reserveAfter(rounds)));
}

/** The bank once a bet has met their throw. The bet's expected gain is counted, not the luck of the draw. */
export function bankAfter({ bank }: Study, bet: Trio, theirs: Sign): number {
  return Math.min(BANK.ceiling, bank + BANK.income - gainOf(theirs, bet));
}

/** The chance to give each throw: what does best against the expected ones, of all that lose at most `riskLimit` to any. */
export function betOn(expected: Trio, riskLimit: number): Trio {
  if (riskLimit === 0) return [1 / 3, 1 / 3, 1 / 3];
  const gains = trio((sign) => gainOf(sign, expected));
  const sums: Trio = [0, 0, 0];
  for (const bet of boldestBets(riskLimit)) {
    const gain = bet[0] * gains[0] + bet[1] * gains[1] + bet[2] * gains[2];
    const weight = Math.exp(gain / riskLimit / CLOSE_GAIN);
    sums[0] += weight * bet[0];
    sums[1] += weight * bet[1];
    sums[2] += weight * bet[2];
  }
  return chancesOf(sums);
}

/**
 * The corners of the set of bets that risk no more than `riskLimit`, so the best bet is among them. Each backs one sign and
 * hedges with the sign that it beats: two papers to one rock gain 2/3 against rock, and lose only 1/3 to anything else.
 */
function boldestBets(riskLimit: number): Trio[] {
  const spare = Math.max(0, 1 / 3 - riskLimit);
  const hedges = [(1 - spare - riskLimit) / 2, spare + riskLimit];
  return hedges.flatMap((hedge) => {
    const bySteps: Trio = [1 - spare - hedge, spare, hedge];
    return [0, 1, 2].map((backed) => trio((sign) => at(bySteps, stepsFrom(backed, sign))));
  });
}

/** What is still held back. Each point of the leader's frees one throw's worth, so drawing rounds frees none. */
function reserveAfter(rounds: string): number {
  const points = Math.max(0, leadingScore(rounds) - RESERVE.untilScore + 1);
  return Math.max(0, RESERVE.sum - points);
}
