import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { Agent } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findProgram, PROGRAMS } from "../../scripts/programs.js";
import { packagePath } from "../../server/package.ts";
import { Tables } from "../chaos/tables.ts";
import { startCluster } from "../support/cluster.ts";
import { launch, sparePort } from "../support/process.ts";
import { REDIS_SERVER } from "../support/redis.ts";
import { serve, tempFolder } from "../support/server.ts";

const [NGINX, OPENSSL] = [findProgram(PROGRAMS.nginx), findProgram(PROGRAMS.openssl)];
const CERTIFICATE =
  "req -x509 -nodes -newkey rsa:2048 -keyout privkey.pem -out fullchain.pem -subj /CN=parlour -addext subjectAltName=IP:127.0.0.1";
const ROOMS = 6;

const portOf = ({ url }) => Number(new URL(url).port);

/** Runs the manual's configuration, with only its ports and its certificate's folder changed. */
async function startNginx(nodes) {
  const [folder, port] = [tempFolder(), await sparePort()];
  execFileSync(OPENSSL, CERTIFICATE.split(" "), { cwd: folder, stdio: "ignore" });
  const site = readFileSync(packagePath("docs", "deploying.md"), "utf8")
    .match(/```nginx\n(.*?)```/s)[1]
    .replace(/:300([12]) /g, (_, number) => `:${portOf(nodes[number - 1])} `)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/letsencrypt/live/games.example.org", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { log_format short "$status $request_uri"; access_log access.log short; ${scratch.join(" ")} ${site} }`,
  );
  const nginx = launch(NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"]);
  onTestFinished(() => nginx.stop());
  await expect.poll(async () => (await isListening(port)) || nginx.output).toBe(true);
  const read = (file) => readFileSync(join(folder, file), "utf8");
  return { url: `https://127.0.0.1:${port}`, ca: read("fullchain.pem"), requests: () => read("access.log") };
}

function isListening(port) {
  return new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(Boolean(socket.end())));
    socket.on("error", () => resolve(false));
  });
}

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
    const { url, ca, requests } = await startNginx(nodes);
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
