import { createServer, type Server } from "node:http";
import { resolve } from "node:path";
import { assemble, type Overrides } from "./assemble.ts";
import { loadListFiles } from "./hangman/lists/list-files.ts";
import { shippedLists } from "./hangman/lists/shipped.ts";
import { createApp } from "./http/app.ts";
import { listen } from "./http/listen.ts";
import { createLog, type Log } from "./log.ts";
import type { Resources } from "./rooms/resources.ts";
import { readSettings, type ServerOptions, type Settings } from "./settings.ts";
import { noPeers } from "./store/peers.ts";
import { openDataFolder } from "./store/sqlite/data-folder.ts";
import { SqliteStore } from "./store/sqlite/store.ts";
import { openTunnel, type Tunnel } from "./tunnel.ts";

export interface RunningServer {
  /** The address on this computer. */
  url: string;
  /** The address for others on the local network, if they can reach it. */
  networkUrl: string | null;
  /** The address for everyone: `publicUrl` as it was given, or the tunnel's. */
  publicUrl: string | null;
  metricsUrl: string | null;
  /** The folder that is served, and whether this start made its database. Null on Redis. */
  dataFolder: { path: string; isNew: boolean } | null;
  /** Answers what is in flight, and stops. Nobody forfeits. */
  close(): Promise<void>;
}

/** @internal */
export async function startServer(options: ServerOptions, overrides: Overrides = {}): Promise<RunningServer> {
  const settings = readSettings(options);
  const log = overrides.log ?? createLog(settings.logLevel);
  const ownLists = await loadListFiles(settings.words, settings.language);
  for (const [list, { reading }] of ownLists) {
    const { skipped, notes } = reading;
    if (skipped.length + notes.length === 0) continue;
    log.warn(
      { skipped: skipped.length, notes },
      `Check how the list "${list}" was read, with: parlour words FILE`,
    );
  }
  const lists = new Map([...shippedLists(), ...ownLists]);
  const metrics =
    settings.metricsPort === undefined ? undefined : new (await import("./metrics.ts")).Metrics();
  const { store, peers, dataFolder } = await openStore(settings, log);
  const assembly = assemble(settings, lists, {
    store,
    peers,
    ...overrides,
    log,
    metrics,
  });

  const servers: Server[] = [];
  let tunnel: Tunnel | undefined;
  const stop = async (): Promise<void> => {
    for (const server of servers) server.close();
    try {
      await assembly.stop();
    } finally {
      tunnel?.close();
      for (const server of servers) server.closeAllConnections();
    }
  };

  try {
    const app = createApp({ ...assembly, networkUrl: () => addresses.networkUrl });
    let opening: Promise<unknown> = Promise.resolve();
    // Requests wait for the tunnel, so that a page which reconnects at once is told the new address.
    const http = createServer((request, response) => void opening.then(() => app(request, response)));
    servers.push(http);
    assembly.io.attach(http);
    let metricsUrl: string | null = null;
    if (metrics && settings.metricsPort !== undefined) {
      const scraped = metrics.createServer();
      servers.push(scraped);
      metricsUrl = `${(await listen(scraped, settings.metricsPort, settings.metricsHost, "--metrics-")).url}/metrics`;
    }
    const addresses = await listen(http, settings.port, settings.host);
    assembly.rooms.start();
    assembly.deletions.start();
    log.info({ url: addresses.url, store: settings.redisUrl ? "redis" : "sqlite", dataFolder }, "Listening");
    if (settings.tunnel) {
      const shared = shareByTunnel(addresses.url, settings, log);
      opening = Promise.allSettled([shared]);
      tunnel = await shared;
    }

    let stopping: Promise<void> | undefined;
    const close = (): Promise<void> => {
      stopping ??= stop().then(() => log.info("Stopped"));
      return stopping;
    };
    return { ...addresses, publicUrl: settings.publicUrl ?? null, metricsUrl, dataFolder, close };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** The tunnel's address is the public one for as long as it lives. */
async function shareByTunnel(localUrl: string, settings: Settings, log: Log): Promise<Tunnel> {
  log.info("Opening a tunnel");
  const tunnel = await openTunnel(localUrl, (cause) => {
    settings.publicUrl = undefined;
    log.error({ cause }, "The tunnel has died, and its links with it. Restart Parlour to get a new address");
  });
  settings.publicUrl = tunnel.url;
  return tunnel;
}

async function openStore(
  { redisUrl, unsafeRedis, dataDir, fsync }: Settings,
  log: Log,
): Promise<Pick<Resources, "store" | "peers"> & Pick<RunningServer, "dataFolder">> {
  if (redisUrl) {
    const { openRedis } = await import("./store/redis/open.ts");
    return { ...(await openRedis(redisUrl, log, unsafeRedis)), dataFolder: null };
  }
  const database = openDataFolder(dataDir, fsync, log);
  const dataFolder = { path: resolve(dataDir), isNew: database.disk.isNew };
  return { store: new SqliteStore(database), peers: noPeers(), dataFolder };
}
