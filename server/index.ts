// The public API of "parlour/server". docs/library.md describes it.
import type { ServerOptions } from "./settings.ts";
import { type RunningServer, startServer as start } from "./start.ts";

export type { RunningServer, ServerOptions };

/** Starts a server, or rejects with an error whose message is one sentence that names the cause. */
export function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  return start(options);
}
