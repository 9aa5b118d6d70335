import type { NetworkInterfaceInfo } from "node:os";
import ipaddr from "ipaddr.js";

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
