// The storage here was written by the page of the release with format 2: see support/record-storage.ts.

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { packagePath } from "../../server/package.ts";
import { startServer } from "../../server/start.ts";
import { DAY_MS } from "../../shared/time.ts";
import { SkippingClock } from "../support/clock.ts";
import { makeFolder } from "../support/process.ts";
import { button, card, expectScore, heading, RPS, stage } from "./support/actions.ts";
import { test as base } from "./support/fixtures.ts";

const fixture = (file) => packagePath("test", "fixtures", "format-2", file);
const recorded = JSON.parse(readFileSync(fixture("browser.json"), "utf8"));
const link = (page, name) => page.getByRole("link", { name });
const oldKeysIn = (page) =>
  page.evaluate((keys) => keys.filter((key) => key in localStorage), Object.keys(recorded.local));

async function serve(database, port = 0) {
  const [folder, clock] = [makeFolder(), new SkippingClock()];
  if (database) copyFileSync(database, join(folder.path, "parlour.db"));
  clock.skip(recorded.now - Date.now());
  const server = await startServer({ port, logLevel: "silent", dataDir: folder.path }, { clock });
  return { url: server.url, close: () => server.close().then(folder.remove) };
}

async function withOldStorage(page, url) {
  await page.clock.setSystemTime(`${recorded.today}T12:00Z`);
  await page.goto(`${url}/healthz`);
  await page.evaluate(({ local, session }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, recorded);
  return page;
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await serve(fixture("browser.db"));
    await use(server);
    await server.close();
  },
  page: async ({ visitor, server }, use) =>
    use(await withOldStorage(await visitor({ timezoneId: "UTC" }), server.url)),
});

async function expectEverything(page, url) {
  await page.goto(url);
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  await expect(link(page, "The daily word")).toContainText("Carry on");
  await button(page, "Show all 4").click();
  for (const row of [
    "against Ben",
    "against the computer",
    "Pia has played 1 of 3",
    "Quin has played 1 of 3",
  ])
    await expect(card(page, "Your rooms")).toContainText(row);
  await button(page, "Your scores and devices").click();
  await expect(page.locator(".streaks dd")).toHaveText(["1", "1", "1"]);
  const normal = page.getByRole("table", { name: RPS }).getByRole("row", { name: "Normal" });
  await expect(normal.getByRole("cell")).toHaveText(["0", "1", "0"]);

  await page.goto(`${url}/daily`);
  await expect(page.locator(".keyboard [aria-disabled=true], .keyboard :disabled")).toHaveCount(1);
  for (const pupil of ["Quin", "Pia"]) {
    await page.goto(`${url}/c/${recorded.challenge}`);
    await button(page, new RegExp(pupil)).click();
    await expect(page.getByText(`${pupil} has played 1 of 3.`)).toBeVisible();
  }

  await page.goto(`${url}/lists`);
  await expect(page.getByRole("list", { name: "My lists" }).getByRole("link")).toHaveText([/Week 3 3 words/]);
  await expect(card(page, "My challenges")).toContainText("A word from Quin");
  const bookmark = Object.keys(recorded.local).find((key) => key.startsWith("list:"));
  await page.goto(`${url}/lists/${bookmark.slice("list:".length)}`);
  await expect(link(page, "Results of “Week 3”")).toBeVisible();
  await expect(page.getByText("This list has changed")).toBeHidden();
  await link(page, "Results of “Week 3”").click();
  for (const pupil of ["Pia", "Quin"]) await expect(card(page, "Players")).toContainText(pupil);
}

test("a room's link opens its seat on the first visit, an unsent throw counts, and all else is there", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/r/${recorded.room}`);
  await expectScore(page, 1, 0);
  await expectEverything(page, server.url);

  expect(await oldKeysIn(page)).toEqual(Object.keys(recorded.local));
  await page.clock.setSystemTime(Date.parse(recorded.today) + 32 * DAY_MS);
  await page.reload();
  await expect.poll(() => oldKeysIn(page)).toEqual([]);
});

for (const path of ["lists", "import"]) {
  test(`a first visit that is cut short after /api/me/${path} loses and doubles nothing`, async ({
    page,
    server,
  }) => {
    const isSaved = new Promise((resolve) => {
      page.route(`**/api/me/${path}`, (route) => route.fetch().then(resolve), { times: 1 });
    });
    await page.goto(server.url);
    await isSaved;
    await page.goto("about:blank");
    await expectEverything(page, server.url);
  });
}

test("a first visit to a server on the wrong data folder loses nothing", async ({ visitor }) => {
  const wrong = await serve();
  const page = await withOldStorage(await visitor({ timezoneId: "UTC" }), wrong.url);
  await page.goto(`${wrong.url}/r/${recorded.room}`);
  await expect(heading(page, "No such room")).toBeVisible();
  await page.goto("about:blank");
  await wrong.close();

  const right = await serve(fixture("browser.db"), Number(new URL(wrong.url).port));
  try {
    await page.goto(`${right.url}/r/${recorded.room}`);
    await expect(stage(page)).toBeVisible();
    await expectEverything(page, right.url);
  } finally {
    await right.close();
  }
});
