import { NO_COUNTS, type Sign, stepsFrom, type Trio } from "./signs.ts";

/** What there is to notice in a round. A step is the way round the ring from the same player's throw before. */
const FACTS = ["theirs", "mine", "result", "theirStep", "myStep"] as const;

/** A fact of the last round (1), or of one of the two before it. */
export type Fact = `${(typeof FACTS)[number]}${1 | 2 | 3}`;

const BITS_PER_FACT = 2;
const BITS_PER_ROUND = BITS_PER_FACT * FACTS.length;
const UNKNOWN = 3;
const NOTHING_KNOWN = (1 << (3 * BITS_PER_ROUND)) - 1;

const CODE_OF_ZERO = 48;
const NO_ROUND = 9;

/** A round's facts, looked up by two digits: that of the round before, and its own. */
const ROUND_FACTS = Int32Array.from({ length: 100 }, (_, digits) => factsOf(digits, false));
const MIRRORED_FACTS = Int32Array.from({ length: 100 }, (_, digits) => factsOf(digits, true));

/**
 * The rounds so far, from one side. A context is every fact of the three rounds before a throw,
 * packed into one number, so that telling whether two are alike takes one comparison.
 */
export interface Past {
  theirs: Uint8Array;
  /** The context before each of their throws, and then the present one. */
  contexts: Int32Array;
}

/** A way of looking at the past: the facts that make contexts alike, and the throw to measure steps from. */
export interface Lens {
  mask: number;
  /** Where each fact lies in a context. */
  places: number[];
  anchor: number | undefined;
}

/** A round as the one digit that is stored for it. */
export function digitOf(mine: Sign, theirs: Sign): string {
  return String(3 * mine + theirs);
}

/** The stored rounds as the bot saw them or, `mirrored`, as its opponent did. */
export function pastOf(digits: string, mirrored = false): Past {
  const table = mirrored ? MIRRORED_FACTS : ROUND_FACTS;
  const theirs = new Uint8Array(digits.length);
  const contexts = new Int32Array(digits.length + 1);
  let context = NOTHING_KNOWN;
  let before = NO_ROUND;
  for (let round = 0; round < digits.length; round++) {
    const digit = digits.charCodeAt(round) - CODE_OF_ZERO;
    const facts = table[10 * before + digit] ?? 0;
    theirs[round] = read(facts, 0);
    contexts[round] = context;
    context = ((context << BITS_PER_ROUND) | facts) & NOTHING_KNOWN;
    before = digit;
  }
  contexts[digits.length] = context;
  return { theirs, contexts };
}

/** How many of the stored rounds were won by the side that has won more. */
export function leadingScore(digits: string): number {
  let wins = 0;
  let losses = 0;
  for (let round = 0; round < digits.length; round++) {
    const digit = digits.charCodeAt(round) - CODE_OF_ZERO;
    const result = stepsFrom(digit % 3, Math.floor(digit / 3));
    wins += Number(result === 1);
    losses += Number(result === 2);
  }
  return Math.max(wins, losses);
}

/** A lens on these facts. With an anchor it sees each throw as steps from that one, and so finds "one up from mine". */
export function lens(facts: Fact[], anchor?: Fact): Lens {
  const places = facts.map(placeOf);
  const mask = places.reduce((bits, place) => bits | (UNKNOWN << place), 0);
  return { mask, places, anchor: anchor && placeOf(anchor) };
}

/** The present through a lens: which of its cases this is, and its anchor. Nothing, if it is too early to say. */
export function present({ contexts }: Past, lens: Lens): { index: number; anchor: Sign } | undefined {
  const now = contexts.at(-1) ?? NOTHING_KNOWN;
  const anchor = lens.anchor === undefined ? 0 : read(now, lens.anchor);
  let index = 0;
  for (const place of lens.places) {
    if (read(now, place) === UNKNOWN) return undefined;
    index = 3 * index + read(now, place);
  }
  return anchor === UNKNOWN ? undefined : { index, anchor };
}

/** What they threw in contexts like the present one, each moved by as many steps as its anchor lies from the present one. */
export function recall(past: Past, lens: Lens, weightsByAge: Float64Array): Trio {
  const anchorNow = present(past, lens)?.anchor;
  if (anchorNow === undefined) return NO_COUNTS;
  const { theirs, contexts } = past;
  const { mask, anchor: place = 0 } = lens;
  const anchorMask = lens.anchor === undefined ? 0 : UNKNOWN;
  const last = theirs.length - 1;
  const now = contexts[last + 1] ?? 0;
  const counts: Trio = [0, 0, 0];
  for (let age = Math.min(weightsByAge.length - 1, last); age >= 0; age--) {
    const then = contexts[last - age] ?? 0;
    if (!isAlike(then, now, mask)) continue;
    const anchor = (then >> place) & anchorMask;
    if (anchor === UNKNOWN) continue;
    const sign = ((theirs[last - age] ?? 0) + 3 - anchor + anchorNow) % 3;
    counts[sign] = (counts[sign] ?? 0) + (weightsByAge[age] ?? 0);
  }
  return counts;
}

/** The latest round whose run-up was like the present for longest, through a lens on the last round's facts. */
export function closestRound({ contexts }: Past, { mask }: Lens, maxRun: number): number {
  const now = contexts.length - 1;
  let closest = 0;
  let longest = 0;
  // A context spans three rounds, so one comparison rules out most runs that are too short to be the longest.
  let gate = mask;
  for (let round = now - 1; round > longest && longest < maxRun; round--) {
    if (!isAlike(contexts[round], contexts[now], gate)) continue;
    let run = 0;
    while (run < maxRun && run < round && isAlike(contexts[round - run], contexts[now - run], mask)) run++;
    if (run > longest) {
      closest = round;
      longest = run;
      gate = mask | (mask << BITS_PER_ROUND) | (run > 1 ? mask << (2 * BITS_PER_ROUND) : 0);
    }
  }
  return closest;
}

/** A memory: the weight of a throw by its age in rounds, up to the age at which it is forgotten. */
export function fading(fade: number, rounds: number): Float64Array {
  return Float64Array.from({ length: rounds }, (_, age) => fade ** age);
}

/** Whether two contexts agree in the facts that a mask picks out. */
function isAlike(one: number | undefined, other: number | undefined, mask: number): boolean {
  return (((one ?? 0) ^ (other ?? 0)) & mask) === 0;
}

/** The packed facts of the second of two rounds. */
function factsOf(digits: number, mirrored: boolean): number {
  const before = Math.floor(digits / 10);
  const signsOf = (digit: number): [mine: Sign, theirs: Sign] =>
    mirrored ? [digit % 3, Math.floor(digit / 3)] : [Math.floor(digit / 3), digit % 3];
  const [mine, theirs] = signsOf(digits % 10);
  const [myLast, theirLast] = signsOf(before);
  const facts = {
    theirs,
    mine,
    result: stepsFrom(theirs, mine),
    theirStep: before === NO_ROUND ? UNKNOWN : stepsFrom(theirLast, theirs),
    myStep: before === NO_ROUND ? UNKNOWN : stepsFrom(myLast, mine),
  };
  return FACTS.reduce((packed, name, index) => packed | (facts[name] << (BITS_PER_FACT * index)), 0);
}

/** Where a fact lies in a context. */
function placeOf(fact: Fact): number {
  const roundsBack = Number(fact.slice(-1)) - 1;
  return roundsBack * BITS_PER_ROUND + BITS_PER_FACT * FACTS.findIndex((name) => fact.startsWith(name));
}

/** One fact of a context. */
function read(context: number, place: number): number {
  return (context >> place) & UNKNOWN;
}
