import type { PastRound } from "../../protocol/views.ts";
import type { Seat } from "../../seat.ts";
import type { RpsRound } from "./state.ts";
import { BEATS, THROWS, type Throw } from "./throws.ts";

interface TellBar {
  label: string;
  count: number;
  /** Whether the sentence names this bar as a tell. */
  telling: boolean;
}

/** One kind of moment and the three things a player can do in it. Chance would give each a third. */
interface TellGroup {
  title: string;
  total: number;
  bars: TellBar[];
}

export interface Tells {
  throws: number;
  groups: TellGroup[];
  sentence: string;
}

/** A bar, with how to speak of it and how easily chance would explain it. */
interface Lead {
  bar: TellBar;
  total: number;
  deed: string;
  chance: number;
}

const RESULTS = ["win", "loss", "draw"] as const;

/** What can follow a throw: the same again, the throw that beats it, or the throw that it beats. */
const SEQUELS: { label: string; deed: string; after(last: Throw): Throw }[] = [
  { label: "Same again", deed: "repeated your throw", after: (last) => last },
  { label: "What beats it", deed: "switched to what beats your throw", after: (last) => BEATS[BEATS[last]] },
  { label: "What it beats", deed: "switched to what your throw beats", after: (last) => BEATS[last] },
];

/** The most often that a player who throws at random is told of a tell. */
const FALSE_ALARM_RATE = 0.05;

/** With fewer throws than this, not even the plainest habit could be told from chance. */
const MIN_THROWS = 6;

/** One player's habits over all the rounds given, as counts to chart and a sentence. */
export function tellsOf(rounds: readonly PastRound<RpsRound>[], seat: Seat): Tells {
  const thrown = rounds.filter(({ round }) => round.missed !== seat).map(({ round }) => round.throws[seat]);
  const moments = [
    { title: "All throws", leads: throwLeads(thrown) },
    ...RESULTS.map((result) => ({ title: `After a ${result}`, leads: sequelLeads(rounds, seat, result) })),
  ];
  const leads = moments.flatMap((moment) => moment.leads);
  const best = leads.reduce((one, other) => (other.chance < one.chance ? other : one));
  // Every bar is tried for being too high and for being too low, so the tries share the allowance.
  const isTell = best.chance <= FALSE_ALARM_RATE / (2 * leads.length);
  const groups = moments.map(({ title, leads }) => ({
    title,
    total: leads[0]?.total ?? 0,
    bars: leads.map((lead) => ({ ...lead.bar, telling: isTell && lead === best })),
  }));
  return { throws: thrown.length, groups, sentence: sentenceFor(best, isTell, thrown.length) };
}

/** How often each throw was made. */
function throwLeads(thrown: Throw[]): Lead[] {
  return THROWS.map((name) => {
    const label = name.charAt(0).toUpperCase() + name.slice(1);
    return leadOf(label, `you threw ${name}`, thrown.filter((one) => one === name).length, thrown.length);
  });
}

/** What followed each win, loss or draw, within a match and with no missed throw between. */
function sequelLeads(
  rounds: readonly PastRound<RpsRound>[],
  seat: Seat,
  result: (typeof RESULTS)[number],
): Lead[] {
  const pairs = rounds.flatMap(({ match, round }, index) => {
    const before = rounds[index - 1];
    if (before?.match !== match || before.round.missed === seat || round.missed === seat) return [];
    const { winner, throws } = before.round;
    const was = winner === "draw" ? winner : winner === seat ? "win" : "loss";
    return was === result ? [{ last: throws[seat], next: round.throws[seat] }] : [];
  });
  return SEQUELS.map(({ label, deed, after }) => {
    const count = pairs.filter(({ last, next }) => next === after(last)).length;
    return leadOf(label, `after a ${result} you ${deed}`, count, pairs.length);
  });
}

/** A count, with the chance that random throws would stray as far from a third in the same direction. */
function leadOf(label: string, deed: string, count: number, total: number): Lead {
  const chance = 3 * count >= total ? atLeast(count, total, 1 / 3) : atLeast(total - count, total, 2 / 3);
  return { bar: { label, count, telling: false }, total, deed, chance };
}

/** The exact chance of this many hits or more. Worked in logarithms, so that a long history cannot overflow. */
function atLeast(hits: number, tries: number, rate: number): number {
  let logTerm = tries * Math.log(rate);
  let sum = 0;
  for (let count = tries; count >= hits; count--) {
    sum += Math.exp(logTerm);
    logTerm += Math.log((count * (1 - rate)) / ((tries - count + 1) * rate));
  }
  return sum;
}

/** The strongest lead in words, called a tell only if it is one. */
function sentenceFor({ bar, total, deed }: Lead, isTell: boolean, throws: number): string {
  if (throws < MIN_THROWS) return "Too few throws to find a tell yet.";
  const fact = `${deed} ${bar.count} ${bar.count === 1 ? "time" : "times"} out of ${total}`;
  return isTell
    ? `You have a tell: ${fact}, where chance would give about ${Math.round(total / 3)}.`
    : `No clear tell in ${throws} throws: ${fact}, but that could be chance.`;
}
