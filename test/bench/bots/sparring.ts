import { bestAnswer, likeliest, type Sign, type Trio } from "../../../shared/games/rps/bot/signs.ts";
import type { Random } from "../../../shared/random.ts";

/** Called once before each round, with both histories so far. */
export type Player = (mine: Sign[], theirs: Sign[]) => Sign;
export type Sparrer = (random: Random) => Player;

/** 1 if my sign wins, -1 if it loses, and 0 for a draw. */
export const payoff = (mine: Sign, theirs: Sign): number => ((mine - theirs + 4) % 3) - 1;

const any = (random: Random): Sign => Math.floor(3 * random());
const beat = (sign: Sign): Sign => (sign + 1) % 3;

/** Opens at random, and then follows a rule about the last round. */
const reacting =
  (rule: (mine: Sign, theirs: Sign, random: Random) => Sign): Sparrer =>
  (random) =>
  (mine, theirs) =>
    mine.length === 0 ? any(random) : rule(mine.at(-1), theirs.at(-1), random) % 3;

const looping =
  (signs: Sign[]): Sparrer =>
  (random) => {
    const start = Math.floor(random() * signs.length);
    return (mine) => signs[(start + mine.length) % signs.length];
  };

const noisy =
  (sparrer: Sparrer, noise: number): Sparrer =>
  (random) => {
    const player = sparrer(random);
    return (mine, theirs) => {
      const sign = player(mine, theirs);
      return random() < noise ? any(random) : sign;
    };
  };

/** A loop that holds every run of `order` throws once, made by a random walk that leaves no run unused. */
const deBruijn =
  (order: number): Sparrer =>
  (random) => {
    const contexts = 3 ** (order - 1);
    const unused = Array.from({ length: contexts }, () => [0, 1, 2]);
    const signs: Sign[] = [];
    const walk = (context: number): void => {
      while (unused[context].length > 0) {
        const [sign] = unused[context].splice(Math.floor(random() * unused[context].length), 1);
        walk((3 * context + sign) % contexts);
        signs.unshift(sign);
      }
    };
    walk(0);
    return looping(signs)(random);
  };

/** Throws whatever it has thrown least. */
const levelling: Sparrer = (random) => {
  const counts: Trio = [0, 0, 0];
  return (mine) => {
    if (mine.length > 0) counts[mine.at(-1)]++;
    const least = [0, 1, 2].filter((sign) => counts[sign] === Math.min(...counts));
    return least[Math.floor(random() * least.length)];
  };
};

/** What a predictor takes to be the context of the next throw: the last `order` rounds, from one side or both. */
type Context = (mine: Sign[], theirs: Sign[], order: number) => string;

const theirThrows: Context = (_, theirs, order) => (order === 0 ? "" : theirs.slice(-order).join(""));
const myThrows: Context = (mine, theirs, order) => theirThrows(theirs, mine, order);
const bothThrows: Context = (mine, theirs, order) =>
  myThrows(mine, theirs, order) + theirThrows(mine, theirs, order);

/** Answers what has most often followed the present context. */
const markov =
  (context: Context, order: number, fade = 1): Sparrer =>
  (random) => {
    const table = new Map<string, Trio>();
    let counts: Trio | undefined;
    return (mine, theirs) => {
      for (let sign = 0; counts && sign < 3; sign++)
        counts[sign] = fade * counts[sign] + Number(sign === theirs.at(-1));
      const key = context(mine, theirs, order);
      const seen = table.get(key);
      counts = seen ?? [0, 0, 0];
      table.set(key, counts);
      if (!seen) return any(random);
      return fade === 1 ? beat(likeliest(counts)) : bestAnswer(counts);
    };
  };

/** Answers whatever followed the longest earlier run like the present one. */
const matching =
  (seen: (mine: Sign, theirs: Sign) => number): Sparrer =>
  (random) => {
    const rounds: number[] = [];
    // For each earlier round, the length of the run ending there that is like the run ending now.
    const runs: number[] = [];
    return (mine, theirs) => {
      if (mine.length > 0) rounds.push(seen(mine.at(-1), theirs.at(-1)));
      let best = -1;
      for (let end = rounds.length - 2; end >= 0; end--) {
        runs[end] = rounds[end] === rounds[rounds.length - 1] ? 1 + (end > 0 ? runs[end - 1] : 0) : 0;
        if (runs[end] > (best < 0 ? 0 : runs[best])) best = end;
      }
      return best < 0 ? any(random) : beat(theirs[best + 1]);
    };
  };

/** Follows whichever of its advisers has done best lately. */
const following = (advisers: (mine: Sign[], theirs: Sign[]) => Sign[], fade: number): Player => {
  let advice: Sign[] = [];
  let scores: number[] = [];
  return (mine, theirs) => {
    scores = advice.map((sign, index) => fade * (scores[index] ?? 0) + payoff(sign, theirs.at(-1)));
    advice = advisers(mine, theirs);
    return advice[Math.max(0, scores.indexOf(Math.max(...scores)))];
  };
};

/** Runs each player from both seats and with every bluff, and picks among them over several horizons. */
const secondGuessing =
  (sparrers: Sparrer[], fades: number[]): Sparrer =>
  (random) => {
    const pairs = sparrers.map((sparrer) => [sparrer(random), sparrer(random)]);
    let advice: Sign[] = [];
    const horizons = fades.map((fade) => following(() => advice, fade));
    return following((mine, theirs) => {
      const signs = pairs.flatMap(([own, mirror]) => [own(mine, theirs), mirror(theirs, mine)]);
      advice = [any(random), ...signs.flatMap((sign) => [sign, beat(sign), beat(beat(sign))])];
      return horizons.map((horizon) => horizon(mine, theirs));
    }, 1);
  };

/** Hands over to another player every so many rounds. */
const switching =
  (sparrers: Sparrer[], rounds: number): Sparrer =>
  (random) => {
    const players = sparrers.map((sparrer) => sparrer(random));
    return (mine, theirs) =>
      players.map((player) => player(mine, theirs))[Math.floor(mine.length / rounds) % players.length];
  };

const matchers = [
  matching((_, theirs) => theirs),
  matching((mine) => mine),
  matching((mine, theirs) => 3 * mine + theirs),
];
const counters = [
  markov(theirThrows, 0),
  markov(theirThrows, 1, 0.9),
  markov(bothThrows, 1, 0.9),
  markov(bothThrows, 2),
];

/** Players with no thought in them, which a first match is enough to beat. */
export const SIMPLE = {
  constant: reacting((mine) => mine),
  "cycle up": reacting((mine) => mine + 1),
  "cycle down": reacting((mine) => mine + 2),
  "copy the last": reacting((_, theirs) => theirs),
  "beat the last": reacting((_, theirs) => theirs + 1),
  "win-stay, lose-shift up": reacting((mine, theirs) => mine + Number(payoff(mine, theirs) <= 0)),
  "win-stay, lose-shift down": reacting((mine, theirs) => mine + 2 * Number(payoff(mine, theirs) < 0)),
  "win-stay, lose-shift anyhow": reacting((mine, theirs, random) =>
    payoff(mine, theirs) > 0 ? mine : mine + 1 + Math.floor(2 * random()),
  ),
} satisfies Record<string, Sparrer>;

export const POOL = {
  ...SIMPLE,
  "loop of 17": looping([0, 0, 1, 2, 1, 1, 0, 2, 2, 2, 0, 1, 0, 2, 1, 2, 0]),
  "sum of the last round": reacting((mine, theirs) => mine + theirs),
  "never repeats": reacting((mine, _, random) => mine + 1 + Math.floor(2 * random())),
  "de Bruijn, runs of 6": deBruijn(6),
  "level counts": levelling,
  "level counts, noisy": noisy(levelling, 0.3),
  "scissors 60%": noisy(() => () => 2, 0.6),
  "changes its rule": switching([SIMPLE["copy the last"], SIMPLE["cycle up"], SIMPLE["beat the last"]], 25),
  frequency: markov(theirThrows, 0),
  "recent frequency": markov(theirThrows, 0, 0.9),
  "Markov 1": markov(theirThrows, 1),
  "Markov 1, both sides": markov(bothThrows, 1),
  "Markov 2": markov(theirThrows, 2),
  "Markov 2, both sides": markov(bothThrows, 2, 0.9),
  "Markov 3, noisy": noisy(markov(theirThrows, 3, 0.95), 0.3),
  "Markov 5": markov(theirThrows, 5),
  "history matching": matchers[0],
  "history matching, both sides": matchers[2],
  "second-guessing counts": secondGuessing(counters, [0.9]),
  "second-guessing history": secondGuessing(matchers, [0.95]),
  "second-guessing all": secondGuessing([...matchers, ...counters], [0.5, 0.8, 0.95, 0.99, 1]),
  random: (random) => () => any(random),
} satisfies Record<string, Sparrer>;
