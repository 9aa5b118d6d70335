import { delimiter } from "node:path";
import { Command } from "commander";
import { renderUnicodeCompact } from "uqr";
import type { RunningServer, ServerOptions } from "../server/index.ts";
import { dataDirFlag, flag, toNumber, unsafeRedisFlag } from "./flags.ts";
import { holdNursery, limitHeapGrowth } from "./heap.ts";

/** Whatever is still open by then, the process ends: every confirmed move is in the store already. */
const EXIT_MS = 4_500;

const TUNNEL_NOTE = `That address may take a moment to work, and changes each time you start Parlour.
It is meant for small groups: Cloudflare lets 200 requests through at a time.`;

/** In PowerShell, npm before 10.9.3 loses the flags after `--`, and npm.cmd does not. */
const NPM = process.platform === "win32" ? "npm.cmd" : "npm";

const EXAMPLES = `
Examples:
  parlour serve --tunnel
  parlour serve --host 0.0.0.0 --words ./spelling.csv
  parlour serve --public-url https://games.example.org --trust-proxy 1
  parlour serve --port 3001 --redis-url redis://127.0.0.1:6379`;

export function serveCommand(): Command {
  const addPaths = (paths: string, earlier: string[] = []): string[] => [
    ...earlier,
    ...paths.split(delimiter),
  ];
  const flags = [
    flag("--port <number>", "the port to listen on (default: 3000, or PORT)").argParser(toNumber),
    flag("--host <address>", "0.0.0.0 shares the server on the local network (default: 127.0.0.1)"),
    flag("--tunnel", "share the server with anyone, through cloudflared"),
    dataDirFlag(),
    flag("--no-fsync", "confirm a move before it is safe from a power cut"),
    flag("--fsync", "confirm a move only once SQLite has synced it to disk (default)"),
    flag("--redis-url <url>", "keep the rooms in Redis or Valkey, for several nodes"),
    unsafeRedisFlag(),
    flag("--words <path>", "a word-list file, or a folder of them; repeatable").argParser(addPaths),
    flag("--language <code>", "the language of a word-list file that is not Unicode, such as fr"),
    flag("--public-url <url>", "the address that invites carry"),
    flag("--no-public", "turn public rooms off"),
    flag("--no-push", "send no notices to players' devices"),
    flag("--push-origin <url>", "a push service of your own, besides the browsers'"),
    flag("--trust-proxy <count>", "how many proxies stand in front (default: 0)").argParser(toNumber),
    flag("--bot-delay <ms>", "the pause before each of a bot's Hangman moves").argParser(toNumber),
    flag("--rate-scale <factor>", "multiplies every rate limit and per-address cap (default: 1)").argParser(
      toNumber,
    ),
    flag("--max-rooms <count>", "the most rooms to store (default: 1000000)").argParser(toNumber),
    flag("--metrics-port <number>", "serve Prometheus metrics on this port").argParser(toNumber),
    flag("--metrics-host <address>", "the address for the metrics (default: 127.0.0.1)"),
    flag("--log-level <level>", "info, warn, error or silent (default: info)"),
  ];
  const command = new Command("serve")
    .description("run the service")
    .addHelpText("after", EXAMPLES)
    .action(serve);
  for (const option of flags) command.addOption(option);
  return command;
}

async function serve(options: ServerOptions): Promise<void> {
  holdNursery();
  const { startServer } = await import("../server/index.ts");
  const port = options.port ?? (process.env.PORT ? toNumber(process.env.PORT) : undefined);
  let server: RunningServer | undefined;
  const stop = (): void => {
    if (!server) process.exit();
    setTimeout(() => process.exit(), EXIT_MS);
    void server.close().finally(() => process.exit());
  };
  process.on("SIGTERM", stop).on("SIGINT", stop);
  server = await startServer({ ...options, port });
  limitHeapGrowth();
  console.log(welcome(server, options));
}

function waysToShare(): string {
  const start = process.env.npm_lifecycle_event === "start" ? `${NPM} start --` : "parlour serve";
  return `Only this computer can reach it. To share it, start it again:
  ${start} --host 0.0.0.0    with friends on your Wi-Fi
  ${start} --tunnel          with friends anywhere`;
}

function describeFolder({ path, isNew }: NonNullable<RunningServer["dataFolder"]>): string {
  return isNew
    ? `It has made a new data folder, ${path}. If you had one already, start it again with --data-dir.`
    : `It is serving the data folder ${path}`;
}

function welcome(
  { url, networkUrl, publicUrl, metricsUrl, dataFolder }: RunningServer,
  { tunnel }: ServerOptions,
): string {
  const shared = publicUrl ?? networkUrl;
  return [
    `Parlour is running at ${url}`,
    ...(dataFolder ? [describeFolder(dataFolder)] : []),
    shared ? `Friends can join at ${shared}\n${renderUnicodeCompact(shared, { border: 2 })}` : waysToShare(),
    ...(tunnel ? [TUNNEL_NOTE] : []),
    ...(metricsUrl ? [`Metrics are at ${metricsUrl}`] : []),
  ].join("\n");
}
