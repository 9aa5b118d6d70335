import { mkdirSync } from "node:fs";
import { resolve } from "node:path";

export const KB = 1024;
export const MB = KB * KB;

export function percentile(values, percent) {
  if (values.length === 0) throw new Error("Nothing was measured.");
  const sorted = Float64Array.from(values).sort();
  const position = ((sorted.length - 1) * percent) / 100;
  const below = sorted[Math.floor(position)];
  return below + (sorted[Math.ceil(position)] - below) * (position % 1);
}

export const median = (values) => percentile(values, 50);

/** One run's settings, and the ways of measuring that follow them. */
export class Bench {
  #options;
  #profiles = new Map();

  constructor(options) {
    this.#options = options;
    /** This build, after any other that it is measured against. */
    this.builds = options.against ? ["other", "this"] : ["this"];
  }

  /** A number of rooms, players or moves a second, at this run's scale. */
  count(full) {
    return Math.ceil(full * this.#options.scale);
  }

  /** The length of a warm-up, at this run's scale. */
  warmUp(full) {
    return Math.max(0.2, full * this.#options.scale);
  }

  /** The length of a measured window. */
  seconds(full) {
    return this.#options.seconds ?? Math.max(0.5, full * this.#options.scale);
  }

  repeats(usual) {
    return this.#options.repeats ?? usual;
  }

  /** Samples each variant in turn, starting one further on each time, so that drift falls on all alike. */
  async interleave(variants, usualRepeats, sample) {
    const samples = new Map(variants.map((variant) => [variant, []]));
    const repeats = this.repeats(usualRepeats);
    for (let repeat = 0; repeat < repeats; repeat++) {
      for (const index of variants.keys()) {
        const variant = variants[(index + repeat) % variants.length];
        console.error(`  ${repeat + 1}/${repeats} ${variant}`);
        samples.get(variant).push(await sample(variant));
      }
    }
    return samples;
  }

  /** Runs `work` and reads the CPU that it took, in the servers and here. `label` names its profile. */
  async window(label, servers, work) {
    const profiled = this.#options.profile && servers.find(({ name }) => name === "this");
    const readCpuUs = async () =>
      (await Promise.all(servers.map((server) => server.ask("cpuUs")))).reduce((sum, each) => sum + each);
    if (profiled) await profiled.ask("startProfile");
    const before = { cpuUs: await readCpuUs(), load: process.cpuUsage(), at: performance.now() };
    const result = await work();
    const seconds = (performance.now() - before.at) / 1_000;
    const { user, system } = process.cpuUsage(before.load);
    const cpuUs = (await readCpuUs()) - before.cpuUs;
    if (profiled) await profiled.ask("saveProfile", this.#profileFile(label));
    const percentOfCore = (us) => us / seconds / 10_000;
    return { result, seconds, cpuUs, busy: percentOfCore(cpuUs), loadBusy: percentOfCore(user + system) };
  }

  /** A window in which `play` resolves with the latency of each move. */
  async moves(label, servers, play) {
    const { result: latencies, seconds, cpuUs, busy, loadBusy } = await this.window(label, servers, play);
    return {
      latencies,
      moves: latencies.length,
      perSecond: latencies.length / seconds,
      cpuUs: cpuUs / latencies.length,
      medianMs: median(latencies),
      p99Ms: percentile(latencies, 99),
      worstMs: percentile(latencies, 100),
      busy,
      loadBusy,
    };
  }

  #profileFile(label) {
    const number = (this.#profiles.get(label) ?? 0) + 1;
    this.#profiles.set(label, number);
    mkdirSync(this.#options.profile, { recursive: true });
    return resolve(this.#options.profile, `${label}-${number}.cpuprofile`);
  }
}
