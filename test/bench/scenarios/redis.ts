import { Redis } from "ioredis";
import { REDIS_SERVER, startRedis } from "../../support/redis.ts";
import { moveEverywhere, openTables, playFlatOut, playPaced } from "../load/table.ts";
import { KB, median } from "../measure.ts";
import { compare, figure, markdown, row } from "../report.ts";
import { withServers } from "../servers.ts";

const NODES = { "one node": 1, "two nodes": 2 };
const PLAN = { players: 1_000_000, secondsBetweenMoves: 5, shareOfCore: 0.6 };

/** The sum of some fields of Redis's INFO. */
async function readInfo(client, ...fields) {
  const text = await client.info();
  return fields.reduce((sum, field) => sum + Number(new RegExp(`^${field}:(\\S+)`, "m").exec(text)[1]), 0);
}

async function sample(bench, nodes, client) {
  const measure = async (label, play) => {
    const readCpuSeconds = () => readInfo(client, "used_cpu_sys", "used_cpu_user");
    const before = await readCpuSeconds();
    const window = await bench.moves(`redis-${nodes.length}-${label}`, nodes, play);
    return { ...window, redisUs: (((await readCpuSeconds()) - before) * 1e6) / window.moves };
  };
  const rate = bench.count(1_000);
  const tables = await openTables(nodes, bench.count(200));
  await playFlatOut(tables, bench.warmUp(3));
  const flat = await measure("flat-out", () => playFlatOut(tables, bench.seconds(3)));
  const paced = await measure("paced", () => playPaced(tables, rate, bench.seconds(3)));

  const bytesBefore = await readInfo(client, "used_memory");
  const fresh = await openTables(nodes, bench.count(500));
  for (let moves = 0; moves < 10; moves++) await moveEverywhere(fresh);
  return { flat, paced, roomBytes: ((await readInfo(client, "used_memory")) - bytesBefore) / fresh.length };
}

/** Arithmetic on the two-node figures. Flat out, work is batched as on a busy node; paced, hardly at all. */
function capacityPlan(samples) {
  const movesPerSecond = PLAN.players / PLAN.secondsBetweenMoves;
  const line = (label, work) => [
    label,
    ...["flat", "paced"].map((pace) => figure(work((key) => median(samples.map((s) => s[pace][key]))))),
  ];
  const cores = (us) => (movesPerSecond * us) / 1e6;
  const gigabytes = (median(samples.map((s) => s.roomBytes)) * PLAN.players) / 2 / KB ** 3;
  return markdown([
    [`a million players, ${figure(movesPerSecond)} moves a second`, "at flat-out cost", "at paced cost"],
    line(`nodes, each at ${PLAN.shareOfCore * 100}% of a core`, (cost) =>
      Math.ceil(cores(cost("cpuUs")) / PLAN.shareOfCore),
    ),
    line("cores of Redis work, of which one Redis has one", (cost) => cores(cost("redisUs"))),
    line("players that fill one Redis", (cost) => PLAN.players / cores(cost("redisUs"))),
    line("GB in Redis, five rounds into each match", () => gigabytes),
  ]);
}

export async function redis(bench) {
  if (!REDIS_SERVER) return "Skipped: neither redis-server nor valkey-server is installed.";
  const samples = await bench.interleave(Object.keys(NODES), 1, async (variant) => {
    const store = await startRedis();
    const client = new Redis(store.url);
    try {
      return await withServers(Array(NODES[variant]).fill("this"), ["--redis-url", store.url], (nodes) =>
        sample(bench, nodes, client),
      );
    } finally {
      client.disconnect();
      await store.close();
    }
  });
  const table = compare(samples, [
    row("CPU a move in the nodes, flat out", "µs", (s) => s.flat.cpuUs),
    row("CPU a move in Redis, flat out", "µs", (s) => s.flat.redisUs),
    row("moves a second, flat out", "", (s) => s.flat.perSecond),
    row("CPU a move in the nodes, paced", "µs", (s) => s.paced.cpuUs),
    row("CPU a move in Redis, paced", "µs", (s) => s.paced.redisUs),
    row("moves a second, paced", "", (s) => s.paced.perSecond),
    row("move to opponent, median, paced", "ms", (s) => s.paced.medianMs),
    row("move to opponent, 99th percentile, paced", "ms", (s) => s.paced.p99Ms),
    row("memory in Redis a room", "KB", (s) => s.roomBytes / KB),
  ]);
  return `${table}\n\n${capacityPlan(samples.get("two nodes"))}`;
}
