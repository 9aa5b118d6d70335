import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { Failure } from "../../shared/failure.ts";
import { localNetworkAddress } from "./local-network.ts";

/** Deep enough for every client to reconnect at once after a restart. */
const BACKLOG = 4_096;
const EVERYWHERE = ["0.0.0.0", "::"];

export interface Addresses {
  /** For this computer. */
  url: string;
  /** For others on the local network, if they can reach the server. */
  networkUrl: string | null;
}

/** Starts listening, or fails in a sentence that names the flag to change. */
export async function listen(
  server: Server,
  port: number,
  host: string,
  flagPrefix = "--",
): Promise<Addresses> {
  try {
    await once(server.listen({ port, host, backlog: BACKLOG }), "listening");
  } catch (error) {
    const code = error instanceof Error && "code" in error ? error.code : undefined;
    if (code === "EADDRINUSE")
      throw new Failure(`Port ${port} is already in use, so choose another with ${flagPrefix}port.`);
    if (code === "EACCES")
      throw new Failure(`Port ${port} needs more rights, so choose another with ${flagPrefix}port.`);
    throw new Failure(`This computer has no address "${host}" (${code}), so check ${flagPrefix}host.`);
  }
  const bound = server.address();
  if (!bound || typeof bound === "string") throw new Error("The server is not listening on a port.");
  return addressesOf(bound);
}

function addressesOf({ address, port }: AddressInfo): Addresses {
  const urlOf = (host: string): string => `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  if (!EVERYWHERE.includes(address)) {
    return { url: urlOf(address), networkUrl: /^(127\.|::1$)/.test(address) ? null : urlOf(address) };
  }
  const best = localNetworkAddress(networkInterfaces());
  return { url: urlOf("127.0.0.1"), networkUrl: best ? urlOf(best) : null };
}
