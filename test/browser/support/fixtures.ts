import { test as base, expect } from "@playwright/test";
import { connect } from "../../../client/connection.ts";
import { startServer } from "../../../server/start.ts";
import { SkippingClock } from "../../support/clock.ts";
import { makeFolder } from "../../support/process.ts";
import { deviceOf } from "./actions.ts";

export const test = base.extend({
  serverOptions: [{}, { option: true }],

  /** A real server for this test alone, whose clock can be put forward. */
  server: async ({ serverOptions }, use) => {
    const folder = makeFolder();
    const clock = new SkippingClock();
    const options = { port: 0, botDelay: 0, logLevel: "silent", dataDir: folder.path, ...serverOptions };
    const server = await startServer(options, { clock });
    await use({ ...server, clock });
    await server.close();
    folder.remove();
  },

  /** Opens a page in a browser profile of its own. A script error or a breach of the CSP fails the test. */
  visitor: async ({ browser, contextOptions }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ ...contextOptions, ...options });
      contexts.push(context);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on(
        "console",
        (line) => /Content.Security.Policy/.test(line.text()) && faults.push(line.text()),
      );
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  page: async ({ visitor }, use) => use(await visitor()),

  /** Opens a room's spectator page in a browser of its own. */
  spectator: async ({ visitor, server }, use) =>
    use(async (code) => {
      const page = await visitor();
      await page.goto(`${server.url}/r/${code}/watch`);
      await expect(page.locator(".match")).toBeVisible();
      return page;
    }),

  /** Connects a player without a browser, for tests that look at one page only. */
  remote: async ({ server }, use) => {
    const connections = [];
    await use((token) => {
      connections.push(connect(server.url, { token }));
      return connections.at(-1);
    });
    for (const connection of connections) connection.close();
  },

  /** Seats `page` as Ada, the host, in a new room, and a remote Ben opposite her unless a bot sits there. */
  match: async ({ server, page, remote }, use) =>
    use(async (request = { game: "rps" }, origin = server.url) => {
      const host = remote(await deviceOf(page, origin));
      const { code } = (await host.create({ name: "Ada", ...request })).room;
      host.close();
      const ben = request.bot ? undefined : remote();
      await ben?.join(code, { name: "Ben" });
      await page.goto(`${origin}/r/${code}`);
      await expect(page.locator(".match")).toBeVisible();
      return { code, ben };
    }),
});
