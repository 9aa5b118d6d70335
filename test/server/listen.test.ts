import { expect, test } from "vitest";
import { localNetworkAddress } from "../../server/http/listen.ts";
import { serve } from "../support/server.ts";

const adapter = (address, mac = "3c:22:fb:01:02:03") => [{ address, mac, family: "IPv4", internal: false }];
const NO_MAC = "00:00:00:00:00:00";

test.each([
  ["VMware Network Adapter VMnet8", adapter("192.168.220.1")],
  ["VirtualBox Host-Only Network", adapter("192.168.56.1")],
  ["Ethernet 2", adapter("192.168.56.1", "0a:00:27:00:00:0b")],
  ["vEthernet (WSL)", adapter("172.20.0.1")],
  ["Tailscale", adapter("100.101.102.103")],
  ["bridge100", adapter("192.168.64.1")],
  ["wg0", adapter("10.8.0.2")],
  ["office", adapter("10.8.0.2", NO_MAC)],
  ["docker0", adapter("172.17.0.1")],
  ["Ethernet", adapter("169.254.3.4")],
  ["Mobile", adapter("100.64.3.4")],
])("an invite carries the Wi-Fi's address and not that of %s", (name, addresses) => {
  expect(localNetworkAddress({ [name]: addresses, "Wi-Fi": adapter("192.168.1.20") })).toBe("192.168.1.20");
});

test("an idle connection is kept for longer than Caddy's two minutes", async () => {
  const { headers } = await fetch(`${(await serve()).url}/healthz`);
  expect(Number(/timeout=(\d+)/.exec(headers.get("keep-alive"))[1])).toBeGreaterThan(120);
});

test("a virtual adapter is better than none, and a self-assigned address is not", () => {
  expect(localNetworkAddress({ wg0: adapter("10.8.0.2", NO_MAC) })).toBe("10.8.0.2");
  expect(localNetworkAddress({ en0: adapter("169.254.3.4") })).toBeUndefined();
});
