import { Agent } from "node:http";
import { connect } from "node:net";
import { pick } from "../../shared/random.ts";
import { makeFolder, spawnServer } from "../support/process.ts";
import { startRedis } from "../support/redis.ts";
import { Tables } from "./tables.ts";

/**
 * Plays rooms on real processes while they are killed, each time just as a move is confirmed.
 * Without `redisKills` there is one server on SQLite, and with it three nodes on Redis.
 */
export async function runChaos({ rooms, kills, redisKills, thinkMs }, onKill = () => {}) {
  const redis = redisKills ? await startRedis() : undefined;
  const folder = makeFolder();
  const start = () =>
    spawnServer([
      "--bot-delay",
      thinkMs,
      ...(redis ? ["--redis-url", redis.url] : ["--data-dir", folder.path]),
    ]);
  const tables = new Tables(thinkMs);
  const servers = [];
  try {
    servers.push(...(await Promise.all(Array.from({ length: redis ? 3 : 1 }, start))));
    const agent = balancer(servers);
    await tables.open(rooms, servers[0].url, () => ({ agent }));

    const killed = { servers: 0, redis: 0 };
    while (killed.servers < kills) {
      await tables.played(rooms);
      const index = Math.floor(Math.random() * servers.length);
      await servers[index].stop("SIGKILL");
      servers[index] = await start();
      killed.servers++;
      onKill();
      if (!redis || killed.redis >= Math.floor((killed.servers * redisKills) / kills)) continue;
      await tables.played(rooms);
      await redis.kill();
      await redis.start();
      killed.redis++;
    }
    return { killed, ...(await tables.finish()) };
  } finally {
    tables.close();
    await Promise.all([...servers.map((server) => server.stop()), redis?.close()]);
    folder.remove();
  }
}

/** Sends each new connection to any server that is alive, as a load balancer would. */
function balancer(servers) {
  const agent = new Agent();
  agent.createConnection = (_options, fail) => {
    const living = servers.filter(({ child }) => !child.killed);
    if (living.length > 0) return connect(pick(living, Math.random).port, "127.0.0.1");
    // A dead server's port may be someone else's by now, so the connection fails without being tried.
    fail(new Error("No server is alive."));
  };
  return agent;
}
