import { openTables, playFlatOut, playPaced } from "../load/table.ts";
import { median, percentile } from "../measure.ts";
import { figure, markdown } from "../report.ts";
import { SERVERS, withServers } from "../servers.ts";

/** A machine's speed drifts from one second to the next. Turns this short meet it alike, so their ratios hold still. */
const TURN_SECONDS = 0.3;

/** The servers stay warm, and are loaded one at a time. Each round has a turn of each, and starts one further on. */
async function takeTurns(bench, label, loads, play) {
  const rounds = [];
  while (rounds.length * TURN_SECONDS < bench.seconds(6)) {
    const round = {};
    for (const index of loads.keys()) {
      const { server, tables } = loads[(index + rounds.length) % loads.length];
      round[server.name] = await bench.moves(label, [server], () => play(tables));
    }
    rounds.push(round);
  }
  return rounds;
}

async function sample(bench, servers, rooms, rate) {
  const loads = [];
  for (const server of servers) {
    const tables = await openTables([server], rooms);
    await playFlatOut(tables, bench.warmUp(3));
    await playPaced(tables, rate, bench.warmUp(1));
    loads.push({ server, tables });
  }
  return {
    flat: await takeTurns(bench, "flat-out", loads, (tables) => playFlatOut(tables, TURN_SECONDS)),
    paced: await takeTurns(bench, "paced", loads, (tables) => playPaced(tables, rate, TURN_SECONDS)),
  };
}

export async function moves(bench) {
  const [rooms, rate] = [bench.count(200), bench.count(2_000)];
  const names = bench.servers;
  // No two processes are compiled alike, so the rounds come from several sets of them.
  const samples = [];
  while (samples.length < bench.repeats(4)) {
    console.error(`  ${samples.length + 1}/${bench.repeats(4)}`);
    samples.push(await withServers(names, [], (servers) => sample(bench, servers, rooms, rate)));
  }
  const [flat, paced] = ["flat", "paced"].map((pace) => samples.flatMap((each) => each[pace]));

  /** Each gives a server's figure, and its ratio to another's. */
  const byTurn = (rounds, key) => (name, base) => [
    median(rounds.map((round) => round[name][key])),
    median(rounds.map((round) => round[name][key] / round[base][key])),
  ];
  const pooled = (percent) => (name, base) => {
    const [own, other] = [name, base].map((each) =>
      percentile(
        paced.flatMap((round) => round[each].latencies),
        percent,
      ),
    );
    return [own, own / other];
  };
  const measures = [
    [`CPU a move, ${rooms} rooms flat out`, "µs", byTurn(flat, "cpuUs"), 1.5],
    [`CPU a move, at ${figure(rate)} a second`, "µs", byTurn(paced, "cpuUs"), 1.5],
    ["move to opponent at that pace, median", "ms", pooled(50), 2],
    ["the same, 99th percentile", "ms", pooled(99), 3],
  ];
  const base = names[0];
  const isJudged = base === "bare" && names.includes("parlour");
  const table = markdown([
    ["measure", ...names.map((name) => SERVERS[name].title), "target"],
    ...measures.map(([label, unit, read, target]) => [
      label,
      ...names.map((name) => {
        const [value, ratio] = read(name, base);
        return `${name === base ? "" : `**${ratio.toFixed(2)}×** `}${figure(value)} ${unit}`;
      }),
      isJudged ? `${target}×: ${read("parlour", base)[1] <= target ? "met" : "**missed**"}` : "",
    ]),
  ]);
  const others = names.filter((name) => name.startsWith("parlour-") && names.includes("parlour"));
  const comparisons = others.map((name) => {
    const ratios = [flat, paced].map((rounds) => byTurn(rounds, "cpuUs")("parlour", name)[1].toFixed(3));
    return `Parlour's CPU against "${SERVERS[name].title}": ${ratios[0]}× flat out, ${ratios[1]}× paced.`;
  });
  return [table, ...comparisons].join("\n\n");
}
