// `npm run chaos`: the full form of chaos.test.ts.
import { REDIS_SERVER } from "../support/redis.ts";
import { runChaos } from "./chaos.ts";

const TIME_LIMIT_MINUTES = 30;
const SIZE = { rooms: 200, kills: 50, thinkMs: 500 };
const RUNS = { "One server on SQLite": SIZE, "Three nodes on Redis": { ...SIZE, redisKills: 10 } };

function giveUp(reason) {
  console.error(reason);
  process.exit(1);
}

if (!REDIS_SERVER)
  giveUp("This needs redis-server or valkey-server. Install one, or set PARLOUR_REDIS_SERVER.");
setTimeout(giveUp, TIME_LIMIT_MINUTES * 60_000, `Not finished in ${TIME_LIMIT_MINUTES} minutes.`);
// Exiting, unlike dying of the signal, ends the servers too.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => giveUp("Interrupted."));

let isSound = true;
for (const [name, size] of Object.entries(RUNS)) {
  process.stdout.write(`${name}, ${size.rooms} rooms `);
  const startedAt = performance.now();
  const { killed, confirmed, lost, doubled, refusals } = await runChaos(size, () =>
    process.stdout.write("."),
  );
  const seconds = Math.round((performance.now() - startedAt) / 1_000);
  console.log(`\n  servers killed ${killed.servers}, Redis killed ${killed.redis}, in ${seconds} s`);
  console.log(`  moves confirmed ${confirmed}, lost ${lost}, doubled ${doubled}`);
  for (const message of new Set(refusals)) console.log(`  a legal command was refused: ${message}`);
  isSound &&= confirmed > 0 && lost + doubled + refusals.length === 0;
}
process.exit(isSound ? 0 : 1);
