import { expect } from "@playwright/test";
import { addDays } from "../../client/web/games/days.ts";
import { button, card, deviceOf, fromMenu, guess, heading, key, stage } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { tapWire } from "./support/matches.ts";

const dailyCard = (page) => page.getByRole("link", { name: "The daily word" });
const streaks = (page) => page.locator(".streaks dd");

/** Pages start at noon, so that no test meets midnight by chance. In this zone, that date is in progress. */
function noonToday() {
  const now = new Date();
  const hoursEast = 12 - now.getUTCHours();
  return {
    day: now.toISOString().slice(0, 10),
    timezoneId: `Etc/GMT${hoursEast > 0 ? "-" : "+"}${Math.abs(hoursEast)}`,
  };
}

/** Another player gives the word up, and so is told it. */
async function wordOf(day, player) {
  await player.create({ game: "hangman", bot: "normal", options: { daily: day } });
  return (await player.resign()).room.view.last.word.toLowerCase();
}

test("the daily word is one try that resumes anywhere, and ends in a result to share", async ({
  visitor,
  server,
  remote,
}) => {
  const { day, timezoneId } = noonToday();
  const word = await wordOf(day, remote());
  const miss = [..."zqxjkvw"].find((letter) => !word.includes(letter));
  const letters = new Set(word.match(/[a-z]/g));
  const page = await visitor({ timezoneId, permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(server.url);
  await page.evaluate(
    (yesterday) => {
      const result = { solved: true, misses: 3, hoursEast: -new Date().getTimezoneOffset() / 60 };
      localStorage.setItem(
        `daily:${yesterday}`,
        JSON.stringify({ token: "a".repeat(21), language: "en", result }),
      );
    },
    addDays(day, -1),
  );
  await page.reload();
  await dailyCard(page).click();
  await expect(stage(page)).toContainText(/Category: \w/);
  await guess(page, miss);
  await expect(stage(page)).toContainText("5 attempts left");
  await page.reload();
  await expect(stage(page)).toContainText("5 attempts left");
  await page.goBack();
  await expect(dailyCard(page)).toContainText("Carry on");
  await expect(card(page, "Your rooms")).toBeHidden();
  await dailyCard(page).click();
  const tab = await page.context().newPage();
  await tab.goto(`${server.url}/daily`);
  await expect(stage(tab)).toContainText("5 attempts left");

  await guess(page, letters);
  for (const open of [page, tab]) await expect(streaks(open)).toHaveText(["2", "2", "2"]);
  await tab.close();
  await expect(page.getByRole("timer")).toHaveText(/^Next word in 1[012] h \d+ min$/);
  await button(page, "Copy result").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    expect.stringMatching(/^Parlour's daily word, \w+ \d+, \d{4}$/),
    `❌${"🟩".repeat(letters.size)}`,
    "Solved with 1 miss.",
    "🔥 2 days in a row",
    `${server.url}/daily`,
  ]);

  await page.goto(`${server.url}/daily`);
  await expect(page.locator(".spread td")).toHaveText(["0", "1", "0", "1", "0", "0", "0"]);
  await page.getByRole("link", { name: "Play another" }).click();
  await expect(heading(page, "Word 1")).toBeVisible();
  await expect(key(page, miss)).toBeEnabled();
});

test("a reload while the daily word is being fetched still leads to it", async ({ page, server }) => {
  const wire = await tapWire(page);
  // In socket.io, 43 starts a reply and 6 is a frame that means nothing.
  wire.rewrite = (frame) => (frame.startsWith("43") ? "6" : frame);
  await page.goto(`${server.url}/daily`);
  await expect.poll(() => wire.received.join()).toContain('"daily"');
  await expect(page.getByText("Fetching today's word…")).toBeVisible();
  wire.rewrite = (frame) => frame;
  await page.reload();
  await expect(stage(page)).toContainText("6 attempts left");
});

test("leaving the daily word gives no second try until the player's own midnight", async ({
  visitor,
  server,
}) => {
  const page = await visitor({ timezoneId: noonToday().timezoneId });
  await page.clock.install();
  await page.goto(`${server.url}/daily`);
  await expect(stage(page)).toContainText("6 attempts left");
  await fromMenu(page, "Leave the room", "Yes, leave");
  await expect(dailyCard(page)).toContainText("Not solved this time.");
  await button(page, "Your scores and devices").click();
  await expect(streaks(page)).toHaveText(["1", "0", "0"]);
  await expect(page.getByRole("table", { name: "Hangman" })).not.toContainText("1");
  await button(page, "Close").click();

  server.clock.skip(13 * 3_600_000);
  await page.clock.fastForward("13:00:00");
  await expect(dailyCard(page)).toContainText("One word a day");
  await dailyCard(page).click();
  await expect(stage(page)).toContainText("6 attempts left");
});

test("a daily word that was left on another device is over here too", async ({ visitor, server, remote }) => {
  const page = await visitor({ timezoneId: noonToday().timezoneId });
  await page.goto(`${server.url}/daily`);
  await expect(stage(page)).toBeVisible();
  const code = page.url().slice(-6);
  const token = await deviceOf(page, server.url);
  await page.goto("about:blank");
  const elsewhere = remote(token);
  await elsewhere.watch(code);
  await elsewhere.leave();
  await page.goto(`${server.url}/daily`);
  await expect(page.getByText("Not solved this time.")).toBeVisible();
  await expect(page.getByRole("link", { name: "Play another" })).toBeVisible();
});

test("the daily word is in the page's language", async ({ visitor, server }) => {
  const page = await visitor({ locale: "es" });
  await page.goto(`${server.url}/daily`);
  await expect(key(page, "ñ")).toBeVisible();
});

test("a word that is finished two days late says so, and mends no streak", async ({
  visitor,
  server,
  remote,
}) => {
  const { day, timezoneId } = noonToday();
  const word = await wordOf(day, remote());
  const page = await visitor({ timezoneId });
  await page.clock.install();
  await page.goto(`${server.url}/daily`);
  await expect(page.locator(".solo-strip")).toContainText("The daily word");
  server.clock.skip(48 * 3_600_000);
  await page.clock.fastForward("48:00:00");
  await page.reload();
  await expect(heading(page, /^The word of \w+ \d+$/)).toBeVisible();
  await expect(stage(page)).toContainText("it won't add to your streak");
  await guess(page, new Set(word.match(/[a-z]/g)));
  await expect(streaks(page)).toHaveText(["1", "0", "0"]);
  await expect(page.getByRole("link", { name: "A new daily word is ready" })).toBeVisible();
  const headers = { authorization: `Bearer ${await deviceOf(page, server.url)}` };
  const { daily } = await (await fetch(`${server.url}/api/me`, { headers })).json();
  expect(daily).toMatchObject([{ date: day, solved: true, isLate: true }]);
});

test("a lost word is shown in the result but to no spectator, and is copied if sharing refuses", async ({
  visitor,
  server,
  remote,
}) => {
  const { day, timezoneId } = noonToday();
  const word = await wordOf(day, remote());
  const page = await visitor({ timezoneId, permissions: ["clipboard-read", "clipboard-write"] });
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException("No", "NotAllowedError"));
  });
  await page.goto(`${server.url}/daily`);
  await fromMenu(page, "Resign", "Yes, resign");
  await expect(button(page, "Copy result")).toBeVisible();
  const spectator = await visitor();
  await spectator.goto(`${page.url()}/watch`);
  await expect(heading(spectator, "A game for one")).toBeVisible();
  await page.goto(`${server.url}/daily`);
  await expect(page.locator("main")).toContainText(`The word was ${word}`, { ignoreCase: true });
  await button(page, "Share").click();
  await expect(button(page, "Copied")).toBeVisible();
});
