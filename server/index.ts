// The public API of "parlour/server". Whatever is exported here is kept in every later release.
import type { ServerOptions } from "./settings.ts";
import { type RunningServer, startServer as start } from "./start.ts";

export type { RunningServer, ServerOptions };

/** Starts a server, or rejects with an error whose message is one sentence that names the cause. */
export function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  return start(options);
}
