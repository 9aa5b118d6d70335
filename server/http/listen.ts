import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";
import { Failure } from "../../shared/failure.ts";

/** Deep enough for every client to reconnect at once after a restart. */
const BACKLOG = 4_096;
/** Longer than a proxy keeps an idle connection (Caddy: 120 s). A POST that met our close would get 502. */
const KEEP_ALIVE_MS = 130_000;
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
  server.keepAliveTimeout = KEEP_ALIVE_MS;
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

/** What containers, virtual machines and VPNs call their adapters on Linux, macOS and Windows. */
const VIRTUAL_NAME =
  /^(br-|bridge\d|cni|docker|feth|lx[cd]br|podman|tap|u?tun|veth|virbr|vnic|wg|zt)|vmnet|vbox|virtualbox|vpn|tailscale|wireguard|zerotier/i;

/** A VPN has no hardware address. The others are VirtualBox's and VMware's on the host, whatever they are called. */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|0a:00:27|00:50:56:c0)/;

/** The address that a friend's phone on the same Wi-Fi is likeliest to reach. */
export function localNetworkAddress(adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): string | undefined {
  const candidates = Object.entries(adapters).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map(({ address, mac }) => ({
        address,
        range: ipaddr.parse(address).range(),
        isVirtual: VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac),
      })),
  );
  const usable = candidates.filter(({ range }) => range !== "linkLocal");
  const real = usable.filter(({ isVirtual }) => !isVirtual);
  return (real.find(({ range }) => range === "private") ?? real[0] ?? usable[0])?.address;
}
