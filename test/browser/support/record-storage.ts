// Uses the page of the release with format 2, and records what that leaves in the browser and on the server:
//   npx tsx test/browser/support/record-storage.ts BUILT_CHECKOUT_OF_THAT_RELEASE
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { connect } from "../../../client/connection.ts";
import config from "../../../playwright.config.ts";
import { packagePath } from "../../../server/package.ts";
import { datesInProgress } from "../../../shared/games/hangman/series/daily.ts";
import { launch, makeFolder, sparePort } from "../../support/process.ts";
import { button, fromMenu, guess, heading, invite, stage, join as takeSeat } from "./actions.ts";

const [folder, port] = [makeFolder(), await sparePort()];
const url = `http://127.0.0.1:${port}`;
const flags = ["serve", "--port", `${port}`, "--data-dir", folder.path];
const server = launch(process.execPath, [join(process.argv[2], "dist", "bin", "parlour.js"), ...flags]);
await server.printed(/http:/);
const browser = await chromium.launch(config.use.launchOptions);
const page = await (await browser.newContext({ timezoneId: "UTC" })).newPage();

await page.goto(`${url}/?play=rps`);
await expect(stage(page)).toBeVisible();
await fromMenu(page, "Resign", "Yes, resign");
await page.waitForFunction(() => localStorage["cpu-record"]);

await page.goto(`${url}/lists`);
await page.getByLabel("Words, one on each line").fill("listen\nsilent\ntinsel");
await button(page, "Read the list").click();
await page.getByLabel("Name of the list").fill("Week 3");
for (const name of ["Set a challenge", "Get the code"]) await button(page, name).click();
const challenge = await page.getByRole("textbox", { name: "Link to the challenge" }).inputValue();
for (const pupil of ["Pia", "Quin"]) {
  await page.goto(url);
  await page.goto(challenge);
  if (pupil === "Quin") await button(page, "I'm someone else").click();
  await page.getByLabel("Your name").fill(pupil);
  await button(page, "Start").click();
  await guess(page, "listen");
  await expect(button(page, "Next word")).toBeVisible();
}

await page.goto(`${url}/send`);
await page.getByLabel("Your word or phrase").fill("lava");
await button(page, "Get the link").click();
await expect(page.getByRole("link", { name: "Done" })).toBeVisible();

// One day's word is solved, and the next day's is begun.
const [yesterday, today] = datesInProgress(Date.now());
const other = connect(url);
await other.create({ game: "hangman", bot: "normal", options: { daily: yesterday } });
const { word } = (await other.resign()).room.view.last;
other.close();
await page.clock.setSystemTime(`${yesterday}T12:00Z`);
await page.goto(`${url}/daily`);
await guess(page, new Set(word.toLowerCase()));
await page.waitForFunction((day) => JSON.parse(localStorage[`daily:${day}`]).result, yesterday);
await page.clock.setSystemTime(`${today}T12:00Z`);
await page.goto(`${url}/daily`);
await guess(page, "e");
await expect(page.locator(".keyboard [aria-disabled=true], .keyboard :disabled")).toHaveCount(1);

// Ada's throw is still unconfirmed when the server stops.
await page.goto(await invite(page, url));
await expect(heading(page, "Invite a friend")).toBeVisible();
const ben = await browser.newPage();
await takeSeat(ben, page.url());
await button(ben, "Rock").click();
await expect(page.locator(".tag.ready")).toHaveCount(1);
await server.stop("SIGTERM");
await button(page, "Paper").click();

const stored = await page.evaluate(() => ({ local: { ...localStorage }, session: { ...sessionStorage } }));
const codes = { room: page.url().slice(-6), challenge: challenge.slice(-6) };
const fixture = (file) => packagePath("test", "fixtures", "format-2", file);
writeFileSync(
  fixture("browser.json"),
  JSON.stringify({ now: Date.now(), today, ...codes, ...stored }, null, 2),
);
copyFileSync(join(folder.path, "parlour.db"), fixture("browser.db"));
await browser.close();
folder.remove();
