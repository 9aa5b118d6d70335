import { once } from "node:events";
import { connect, createServer } from "node:net";

const PACKET_BYTES = 1_400;

/**
 * A TCP relay with a phone's delay and bandwidth. Unlike a browser's own throttling, it slows WebSockets too.
 * A new connection costs one round trip more, and all connections share the way down, a packet each in turn.
 */
export async function slowLink(target, { roundTripMs, bytesPerSecond }) {
  const sockets = new Set();
  /** For each connection with something to send down, its packets. */
  const waiting = new Map();
  let [bytesDown, credit, tickedAt] = [0, 0, performance.now()];

  const pump = setInterval(() => {
    const now = performance.now();
    credit = waiting.size === 0 ? 0 : credit + ((now - tickedAt) * bytesPerSecond) / 1_000;
    tickedAt = now;
    for (const [near, packets] of waiting) {
      if (credit <= 0) break;
      const packet = packets.shift();
      credit -= packet.length;
      setTimeout(() => {
        bytesDown += packet.length;
        near.write(packet);
      }, roundTripMs / 2);
      waiting.delete(near);
      if (packets.length > 0) waiting.set(near, packets);
    }
  }, 1);

  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: new URL(target).port, host: "127.0.0.1", noDelay: true });
    const openAt = performance.now() + roundTripMs;
    let sent = Promise.resolve();
    near.on("data", (data) => {
      const waitMs = Math.max(0, openAt - performance.now()) + roundTripMs / 2;
      const arrived = new Promise((resolve) => setTimeout(resolve, waitMs));
      sent = sent.then(() => arrived).then(() => far.write(data));
    });
    far.on("data", (data) => {
      const packets = waiting.get(near) ?? [];
      for (let at = 0; at < data.length; at += PACKET_BYTES)
        packets.push(data.subarray(at, at + PACKET_BYTES));
      waiting.set(near, packets);
    });
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");

  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    bytesDown: () => bytesDown,
    close() {
      clearInterval(pump);
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
