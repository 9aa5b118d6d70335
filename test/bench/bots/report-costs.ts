import { loadDictionary } from "../../../server/hangman/dictionaries/load.ts";
import { LANGUAGES } from "../../../shared/languages.ts";
import { seededRandom } from "../../support/random.ts";
import { heading, meanOf, row, shown, times } from "./figures.ts";
import { guessWord, setWords, spread, wordsOf } from "./hangman.ts";
import { seatBot } from "./rps.ts";
import { commonWords } from "./samples.ts";

/** The first moves run while their code is still being compiled. */
const WARM_UP_SHARE = 0.2;

/** As long as the rules allow, in the lengths that have the most entries, with letters that rule few of them out. */
const AWKWARD = [
  "abcdefgh ijklmnop qrstuvwx yzabcdef ghijklmn",
  "qzjxkvwy ".repeat(5),
  "eeeeeeeq ".repeat(5),
  "qqqqqq ".repeat(6),
  "qz ".repeat(20),
  "abcdefghijklmnopqrstuvwxyzabcdefghijklmn",
].map((phrase) => phrase.trim());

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

export function reportLoading(): void {
  heading("Reading each language's dictionary, once");
  row("", "words, ms", "words, MB", "spelling, ms", "spelling, MB");
  for (const language of LANGUAGES) {
    const figures = ["lexicon", "spelling"].flatMap((part) => {
      const start = performance.now();
      const tables = loadDictionary(language)[part];
      return [performance.now() - start, bytesIn(tables) / 1e6];
    });
    row(language, ...figures.map((figure) => figure.toFixed(1)));
  }
}

function bytesIn(value): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value !== "object") return 0;
  const parts = value instanceof Map ? [...value.values()] : Object.values(value);
  return parts.reduce((sum, part) => sum + bytesIn(part), 0);
}

export function reportCosts(): void {
  const random = seededRandom("costs");
  const common = commonWords();
  const words = wordsOf(
    loadDictionary("en"),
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
  reportMoves("guess at an awkward phrase", guessAll(times(20, () => AWKWARD).flat()));
  const setFrom = (entries) => (time) =>
    times(300, () => {
      // The bot remembers each entry that it has measured, so every move gets new ones.
      const unmeasured = entries.map((entry) => ({ ...entry }));
      return time(() => setWords(1, "hard", wordsOf(words.dictionary, unmeasured), random));
    });
  reportMoves("set a word", setFrom(words.list.entries));
  reportMoves("set one of the awkward phrases", setFrom(AWKWARD.map((word) => ({ word }))));
}
