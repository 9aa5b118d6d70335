import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { Failure } from "../shared/failure.ts";
import { plainLine } from "../shared/text.ts";

/** cloudflared waits 15 s for an address, and then tries several ways to connect. */
const OPENING_MS = 90_000;

/**
 * It must not update itself, follow a named tunnel's settings, or linger for 30 s when stopped.
 * Left to itself, a quick tunnel tries only QUIC, which fails on networks that block UDP.
 */
const FLAGS = ["--no-autoupdate", "--config=", "--loglevel=info", "--grace-period=1s", "--protocol=http2"];

/** The address stands alone in a box. An error can name another one, such as that of Cloudflare's API. */
const ADDRESS = /\|\s+(https:\/\/[a-z\d.-]+)\s+\|/;
const CONNECTED = /Registered tunnel connection|Connection \S+ registered/;
const LOG_PREFIX = /^\S+ (DBG|INF|WRN|ERR|FTL) /;

const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "with: brew install cloudflared",
  win32: "with: winget install Cloudflare.cloudflared",
};

export interface Tunnel {
  url: string;
  close(): void;
}

/** Gives a local address a public one, through the `cloudflared` on the PATH. `onLost` is called if it exits by itself. */
export function openTunnel(localUrl: string, onLost: (cause: string) => void): Promise<Tunnel> {
  const child = spawn("cloudflared", ["tunnel", ...FLAGS, `--url=${localUrl}`], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  let state: "opening" | "open" | "closed" = "opening";
  let url: string | undefined;
  let lastError: string | undefined;
  const close = (): void => {
    state = "closed";
    process.off("exit", close);
    child.kill();
  };
  process.on("exit", close);

  return new Promise((resolve, reject) => {
    const end = (cause: string): void => {
      clearTimeout(deadline);
      if (state === "open") onLost(cause);
      close();
      reject(
        new Failure(`The tunnel did not open (${cause}), so check that this network lets cloudflared out.`),
      );
    };
    const deadline = setTimeout(() => end(lastError ?? "no answer"), OPENING_MS);
    child.on("error", (error: NodeJS.ErrnoException) => {
      const how = INSTALL[process.platform] ?? "from https://github.com/cloudflare/cloudflared";
      reject(new Failure(`--tunnel cannot run cloudflared (${error.code}), so install it ${how}`));
    });
    child.on("close", (code, signal) => end(lastError ?? `cloudflared ended with ${signal ?? code}`));

    createInterface(child.stderr).on("line", (line) => {
      const level = LOG_PREFIX.exec(line)?.[1];
      if (!["DBG", "INF", "WRN"].includes(level ?? ""))
        lastError = plainLine(line.replace(LOG_PREFIX, "")).slice(0, 300) || lastError;
      url ??= ADDRESS.exec(line)?.[1];
      if (!url || !CONNECTED.test(line)) return;
      lastError = undefined;
      if (state !== "opening") return;
      state = "open";
      clearTimeout(deadline);
      resolve({ url, close });
    });
  });
}
