import { once } from "node:events";
import { Agent, get } from "node:https";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { Tables } from "../chaos/tables.ts";
import { startCluster } from "../support/cluster.ts";
import { CADDY, NGINX, OPENSSL, startCaddyRecipe, startNginxRecipe } from "../support/proxies.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { connectTo, serve } from "../support/server.ts";

const ROOMS = 6;

const portOf = ({ url }) => Number(new URL(url).port);

/** A network that lets no WebSocket through, so that the client has to poll. */
class PollingAgent extends Agent {
  addRequest(request, options) {
    if (request.getHeader("upgrade")) request.destroy(new Error("WebSockets are blocked."));
    super.addRequest(request, options);
  }
}

test.skipIf(!NGINX || !OPENSSL || !REDIS_SERVER)(
  "a rolling restart behind the manual's nginx interrupts no match, by WebSocket or by polling",
  async () => {
    const { redis, nodes } = await startCluster(2, { trustProxy: 1 });
    const { url, ca, read, close } = await startNginxRecipe(nodes);
    onTestFinished(close);
    const requests = () => read("access.log");
    const tables = new Tables(50);
    onTestFinished(() => tables.close());
    let players = 0;
    await tables.open(ROOMS, url, () => {
      // Players from different addresses are spread over the nodes. Only Linux has so many on loopback.
      const localAddress = `127.0.0.${process.platform === "linux" ? 2 + players : 1}`;
      return { agent: new (players++ % 3 ? Agent : PollingAgent)({ ca, localAddress, keepAlive: true }) };
    });
    await tables.played(ROOMS * 4);
    expect(requests()).toMatch(/^200 .*transport=polling/m);
    expect(requests()).not.toMatch(/^(400|5\d\d) /m);

    for (const node of nodes) {
      await node.close();
      await tables.allPlayOn();
      await serve({ port: portOf(node), redisUrl: redis.url, trustProxy: 1 });
    }
    expect(await tables.finish()).toMatchObject({ lost: 0, doubled: 0, refusals: [] });
    expect(requests()).toMatch(/^101 /m);
  },
);

test.skipIf(!CADDY)(
  "behind the manual's Caddy, previews carry its address and matches outlast a restart",
  async () => {
    const node = await serve({ trustProxy: 1 });
    const { url, ca, close } = await startCaddyRecipe(node);
    onTestFinished(close);
    const page = async () => text((await once(get(url, { ca }), "response"))[0]);
    await expect.poll(page).toContain(`content="${url}/preview.png"`);
    await connectTo({ url }, { ca, transports: ["websocket"], extraHeaders: { origin: url } });

    const tables = new Tables(50);
    onTestFinished(() => tables.close());
    let players = 0;
    await tables.open(2, url, () => ({
      agent: new (players++ % 2 ? Agent : PollingAgent)({ ca, keepAlive: true }),
    }));
    await tables.played(8);
    await node.close();
    await serve({ port: portOf(node), dataDir: node.dataDir, trustProxy: 1 });
    await tables.allPlayOn();
    expect(await tables.finish()).toMatchObject({ lost: 0, doubled: 0, refusals: [] });
  },
);
