import type { PastRound } from "../../protocol/views.ts";
import { otherSeat, type Seat } from "../../seat.ts";
import type { RpsRound } from "./state.ts";
import { BEATS, THROWS, type Throw } from "./throws.ts";

const RESULTS = ["win", "loss", "draw"] as const;

type Result = (typeof RESULTS)[number];

type Habit =
  | { kind: "favours" | "avoids"; throw: Throw }
  /** Forwards is rock, paper, scissors. Backwards is rock, scissors, paper. */
  | { kind: "cycles"; direction: "forwards" | "backwards" }
  | { kind: "repeats" | "switches"; after: Result | "any" }
  /** Goes back and forth between two throws. */
  | { kind: "alternates" }
  /** Throws what the opponent just threw, or what beats that. */
  | { kind: "copies" | "counters" };

/** A habit that was kept to `count` times out of `total`: more often than luck explains. */
export type Tell = Habit & { count: number; total: number };

export interface Tells {
  thrown: Record<Throw, number>;
  /** The clearest tell. "none" is said only of many throws that show no hint of one. */
  tell: Tell | "none" | "too soon";
}

/** A throw, and the round before it. */
interface Sequel {
  /** The player's throw before `mine`, if the match had one. */
  earlier: Throw | undefined;
  mine: Throw;
  theirs: Throw;
  result: Result;
  next: Throw;
}

/** A habit on trial: whether it was kept at each opportunity, and how often luck alone would keep it. */
type Trial = [habit: Habit, kept: boolean[], rate: number];

/** A habit is a tell if luck explains it less often than this. Over all the trials, that misjudges under 5% of players. */
const LUCK = { common: 0.0045, other: 0.002 };

/** People fall into these habits most, so they need less proof. */
const COMMON: Habit["kind"][] = ["favours", "alternates"];

/** A habit that luck explains less often than this may yet turn out to be a tell. */
const SUSPICIOUS_LUCK = 0.025;

/** With fewer throws than this, not even the plainest habit could be told from luck. */
const MIN_THROWS = 6;

/** With fewer throws than this, finding no habit says little. */
const MIN_THROWS_TO_CLEAR = 30;

/** What one player's throws give away, over all the rounds given. Each client puts it into words. */
export function tellsOf(rounds: readonly PastRound<RpsRound>[], seat: Seat): Tells {
  const throws = rounds.filter(({ round }) => round.missed !== seat).map(({ round }) => round.throws[seat]);
  const count = (name: Throw): number => throws.filter((one) => one === name).length;
  const thrown = { rock: count("rock"), paper: count("paper"), scissors: count("scissors") };
  if (throws.length < MIN_THROWS) return { thrown, tell: "too soon" };
  const tell = clearest(trialsOf(throws, sequelsOf(rounds, seat)));
  return { thrown, tell: tell === "none" && throws.length < MIN_THROWS_TO_CLEAR ? "too soon" : tell };
}

/** Every habit that is looked for, with the simplest first. */
function trialsOf(throws: Throw[], sequels: Sequel[]): Trial[] {
  return [
    ...THROWS.flatMap((name): Trial[] => [
      [{ kind: "favours", throw: name }, throws.map((one) => one === name), 1 / 3],
      [{ kind: "avoids", throw: name }, throws.map((one) => one !== name), 2 / 3],
    ]),
    [{ kind: "cycles", direction: "forwards" }, sequels.map(({ mine, next }) => BEATS[next] === mine), 1 / 3],
    [
      { kind: "cycles", direction: "backwards" },
      sequels.map(({ mine, next }) => BEATS[mine] === next),
      1 / 3,
    ],
    [
      { kind: "alternates" },
      sequels.flatMap(({ earlier, mine, next }) => (earlier && earlier !== mine ? next === earlier : [])),
      1 / 3,
    ],
    ...(["any", ...RESULTS] as const).flatMap((after): Trial[] => {
      const moments = sequels.filter(({ result }) => after === "any" || result === after);
      return [
        [{ kind: "repeats", after }, moments.map(({ mine, next }) => next === mine), 1 / 3],
        [{ kind: "switches", after }, moments.map(({ mine, next }) => next !== mine), 2 / 3],
      ];
    }),
    [{ kind: "copies" }, sequels.map(({ theirs, next }) => next === theirs), 1 / 3],
    [{ kind: "counters" }, sequels.map(({ theirs, next }) => BEATS[next] === theirs), 1 / 3],
  ];
}

/** The tell that luck explains least well. */
function clearest(trials: Trial[]): Tells["tell"] {
  const judged = trials.map(([habit, kept, rate]) => {
    const tell = { ...habit, count: kept.filter(Boolean).length, total: kept.length };
    return { tell, luck: logChanceOfAtLeast(tell.count, tell.total, rate) };
  });
  const [clear] = judged
    .filter(({ tell, luck }) => luck < Math.log(COMMON.includes(tell.kind) ? LUCK.common : LUCK.other))
    .sort((one, other) => one.luck - other.luck);
  return clear?.tell ?? (judged.some(({ luck }) => luck < Math.log(SUSPICIOUS_LUCK)) ? "too soon" : "none");
}

/** Each throw that followed a round of the same match, in which both players threw. */
function sequelsOf(rounds: readonly PastRound<RpsRound>[], seat: Seat): Sequel[] {
  return rounds.flatMap(({ match, round }, index) => {
    const before = rounds[index - 1];
    if (before?.match !== match || before.round.missed !== undefined || round.missed === seat) return [];
    const { winner, throws } = before.round;
    const result = winner === "draw" ? winner : winner === seat ? "win" : "loss";
    const first = rounds[index - 2];
    const earlier =
      first?.match === match && first.round.missed !== seat ? first.round.throws[seat] : undefined;
    return [
      { earlier, mine: throws[seat], theirs: throws[otherSeat(seat)], result, next: round.throws[seat] },
    ];
  });
}

/** The exact binomial tail, as a logarithm so that the tiny chances of a long history can still be compared. */
function logChanceOfAtLeast(hits: number, tries: number, rate: number): number {
  let term = tries * Math.log(rate);
  let sum = term;
  for (let count = tries; count > hits; count--) {
    term += Math.log((count * (1 - rate)) / ((tries - count + 1) * rate));
    sum = Math.max(sum, term) + Math.log1p(Math.exp(-Math.abs(sum - term)));
  }
  return sum;
}
