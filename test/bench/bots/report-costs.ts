import { loadDictionary } from "../../../server/words/dictionary.ts";
import { seededRandom } from "../../support/random.ts";
import { heading, meanOf, row, shown, times } from "./figures.ts";
import { commonWords, guessWord, setWords, spread, wordsOf } from "./hangman.ts";
import { seatBot } from "./rps.ts";

/** The first moves run while their code is still being compiled. */
const WARM_UP_SHARE = 0.2;

/** The processor time is steadier on a busy machine. It includes the collector's and the compiler's threads. */
function timed<T>(costs: { clockMs: number; cpuMs: number }[], work: () => T): T {
  const cpuBefore = process.cpuUsage();
  const before = performance.now();
  const result = work();
  const clockMs = performance.now() - before;
  const { user, system } = process.cpuUsage(cpuBefore);
  costs.push({ clockMs, cpuMs: (user + system) / 1000 });
  return result;
}

function reportMoves(label: string, run: (time: <T>(work: () => T) => T) => void): void {
  const costs = [];
  run((work) => timed(costs, work));
  const warm = costs.slice(WARM_UP_SHARE * costs.length);
  const p99 = (kind: string) =>
    warm.map((cost) => cost[kind]).sort((a, b) => a - b)[Math.floor(0.99 * warm.length)];
  row(
    label,
    shown(meanOf(warm.map((cost) => cost.cpuMs)), 3),
    p99("cpuMs").toFixed(2),
    p99("clockMs").toFixed(2),
  );
}

export function reportStartUp(): void {
  const costs = [];
  const residentMb = () => {
    globalThis.gc();
    return process.memoryUsage().rss / 1e6;
  };
  const beforeMb = residentMb();
  timed(costs, loadDictionary);
  heading("Building the dictionary and the spelling model, once");
  row("ms by the clock, and of processor", costs[0].clockMs.toFixed(0), costs[0].cpuMs.toFixed(0));
  row("MB resident", (residentMb() - beforeMb).toFixed(0));
}

export function reportCosts(): void {
  const random = seededRandom("costs");
  const common = commonWords();
  const words = wordsOf(
    loadDictionary(),
    common.map((word) => ({ word })),
  );
  const guessAll = (secrets: string[]) => (around) => {
    for (const word of secrets) guessWord(word, { level: "hard", words, random, around });
  };
  const phrases = times(200, () =>
    times(3, () => common[Math.floor(random() * common.length)].slice(0, 13)).join(" "),
  );

  heading("Milliseconds for one move of the hard bot");
  row("", "mean, processor", "p99, processor", "p99, clock");
  reportMoves("throw and learn, with a full memory", (time) => {
    const seated = seatBot("hard", random);
    // A player with a lean keeps the bot bold, and random throws would be cheaper.
    times(10_000, () => time(() => seated.see(seated.choose(), Math.floor(2.5 * random()))));
  });
  reportMoves("guess at a word", guessAll(spread(common, 800)));
  reportMoves("guess at a phrase of three words", guessAll(phrases));
  reportMoves("set a word", (time) => times(500, () => time(() => setWords(1, "hard", words, random))));
}
