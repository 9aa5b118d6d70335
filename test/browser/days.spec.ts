import { expect } from "@playwright/test";
import { startServer } from "../../server/start.ts";
import { SkippingClock } from "../support/clock.ts";
import { makeFolder } from "../support/process.ts";
import { startPushService } from "../support/push-service.ts";
import {
  button,
  card,
  deviceOf,
  fromMenu,
  guess,
  heading,
  join,
  prompt,
  setWord,
  stage,
} from "./support/actions.ts";
import { test as base } from "./support/fixtures.ts";

const DAY_MS = 24 * 3_600_000;
const PHONE = { viewport: { width: 360, height: 640 } };

const missed = (page) => card(page, "While you were away").getByRole("listitem");

const test = base.extend({
  actionTimeout: 20_000,
  /** A server that can be restarted, with a stand-in push service, and phones that subscribe to that. */
  world: async ({ visitor }, use) => {
    const [folder, clock, service] = [makeFolder(), new SkippingClock(), await startPushService()];
    const options = { logLevel: "silent", dataDir: folder.path, pushOrigin: service.origin };
    let server = await startServer({ ...options, port: 0 }, { clock });
    const { url } = server;
    await use({
      url,
      clock,
      async restart() {
        await server.close();
        server = await startServer({ ...options, port: Number(new URL(url).port) }, { clock });
      },
      /** Only the browser's call to its maker's push service is stood in for. */
      async phone(...answers) {
        const [page, inbox] = [
          await visitor({ ...PHONE, permissions: ["notifications"] }),
          service.subscribe(...answers),
        ];
        await page.addInitScript((subscription) => {
          // Chromium with no window says "denied" here, though it grants the request.
          Object.defineProperty(Notification, "permission", { value: "granted" });
          PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription });
        }, inbox.subscription);
        return [page, inbox];
      },
    });
    await server.close();
    service.close();
    folder.remove();
  },
});

test("two friends who are never online together play both games over ten days", async ({ world }) => {
  test.slow();
  const { url, clock } = world;
  const [ada, adas] = await world.phone({ status: 201 }, "never");
  const [oldPhone, bensOld] = await world.phone({ status: 410 });
  const [ben, bens] = await world.phone({ status: 429, headers: { "retry-after": "1" } });
  const allowNotices = async (page) => {
    await button(page, "Tell me when it's my move").click();
    await expect(button(page, "Turn notices off")).toBeVisible();
  };
  /** The page is closed, and a day passes. */
  const closes = async (page) => {
    await page.goto("about:blank");
    clock.skip(DAY_MS);
  };
  const opensNotice = async (page, inbox, count, title) => {
    expect((await inbox.gets(count))[count - 1]).toBe(title);
    await page.goto(url + inbox.received[count - 1].url);
  };

  await ada.goto(url);
  await ada.getByLabel("Your name").fill("Ada");
  await ada.getByRole("link", { name: "Send a word" }).click();
  await setWord(ada, "lava", "Hot rock");
  await expect(heading(ada, "Your word is set")).toBeVisible();
  const link = await ada.getByRole("textbox", { name: "Invite link" }).inputValue();
  await allowNotices(ada);
  await closes(ada);

  await join(oldPhone, link);
  await expect(stage(oldPhone)).toContainText("Hint: Hot rock");
  await guess(oldPhone, "elav");
  await setWord(oldPhone, "moon");
  await expect(stage(oldPhone)).toContainText("It's Ada's move. You can close this page");
  await expect(oldPhone.getByRole("timer")).toHaveCount(0);
  await allowNotices(oldPhone);
  await oldPhone.getByLabel("Message").fill("Too easy");
  await button(oldPhone, "Send").click();
  await expect(oldPhone.locator(".chat li")).toHaveCount(1);
  await closes(oldPhone);

  await opensNotice(ada, adas, 2, "It's your move against Ben");
  await expect(missed(ada)).toHaveText(["The word was lava. Ben solved it: 5 points.", "Ben: “Too easy”"]);
  await button(ada, "Carry on").click();
  await guess(ada, "mon");
  await setWord(ada, "star");
  await expect(stage(ada)).toContainText("It's Ben's move.");
  await closes(ada);
  await bensOld.gets(1);
  await world.restart();

  await oldPhone.goto(`${url}/devices`);
  const headers = { authorization: `Bearer ${await deviceOf(oldPhone, url)}` };
  const { code } = await (await fetch(`${url}/api/me/link`, { method: "POST", headers })).json();
  await oldPhone.goto("about:blank");
  await ben.goto(`${url}/join#${code}`);
  await button(ben, /^Yes/).click();
  await expect(ben).not.toHaveURL(/join/);
  await ben.goto(url);
  const row = card(ben, "Your rooms").getByRole("link", { name: /Hangman against Ada.*Your move/ });
  await expect(row).toBeInViewport({ ratio: 1 });
  await row.click();
  await expect(missed(ben)).toHaveText(["The word was moon. Ada solved it: 6 points."]);
  await guess(ben, "star");
  await setWord(ben, "sun");
  await allowNotices(ben);
  await closes(ben);

  await opensNotice(ada, adas, 3, "It's your move against Ben");
  await guess(ada, "sun");
  await expect(heading(ada, "You win!")).toBeVisible();
  await button(ada, "Play Rock-paper-scissors").click();
  await expect(stage(ada)).toContainText("Ben is away. You can close this page");
  await closes(ada);

  // The first notice was answered with 429, and the offer has replaced it or follows it.
  await expect.poll(() => bens.received.at(-1)?.title).toBe("Ada wants to play again");
  await ben.goto(link);
  await expect(missed(ben)).toHaveText(["The word was sun. Ada solved it: 6 points.", "Ada won the match."]);
  await button(ben, /^Yes, play Rock/).click();
  await button(ben, "Paper").click();
  await expect(stage(ben)).toContainText("It's Ada's move.");
  await closes(ben);

  await opensNotice(ada, adas, 4, "It's your move against Ben");
  await button(ada, "Rock").click();
  await expect(ada.locator(".duel.shown")).toBeVisible();
  await button(ada, "Scissors").click();
  await expect(stage(ada)).toContainText("It's Ben's move.");
  await closes(ada);

  await ben.goto(link);
  await expect(missed(ben)).toHaveText(["Paper beats rock. You win the round."]);
  await button(ben, "Carry on").click();
  await expect(prompt(ben)).toHaveText("Your turn: pick a throw");
  await closes(ben);

  await ada.goto(link);
  await expect(button(ada, "Call it off")).toBeVisible();
  await expect(button(ada, "Claim the win")).toBeHidden();
  await closes(ada);
  await ada.goto(link);
  await button(ada, "Claim the win").click();
  await button(ada, "Yes, claim the win").click();
  await expect(ada.locator(".standing")).toContainText("2–0");
  await closes(ada);

  await expect.poll(() => bens.received.at(-1).title).toBe("Your match with Ada has ended");
  expect(adas.received.map(({ title }) => title)).toEqual([
    "Ben has joined your game",
    ...Array(3).fill("It's your move against Ben"),
  ]);
  expect(bensOld.received).toHaveLength(1);
  expect(new Set([...adas.received, ...bens.received].map(({ key }) => key)).size).toBe(1);
  expect(await ben.goto(url).then(() => ben.evaluate(() => caches.keys()))).toEqual([]);
});

test("the service worker shows a notice that is pushed to it", async ({ world }) => {
  const [page] = await world.phone();
  const devTools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [one] }) => one && resolve(one)),
  );
  await devTools.send("ServiceWorker.enable");
  await page.goto(`${world.url}/devices`);
  const toggle = page.getByRole("switch", { name: /^Tell me/ });
  await toggle.click();
  await expect(toggle).toBeChecked();
  const data = JSON.stringify({
    title: "It's your move against Ben",
    body: "Hangman",
    lang: "en",
    url: "/r/ABCDEF",
  });
  const { registrationId } = await registered;
  // With no window there is nowhere to show it, so the call is recorded.
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    self.registration.showNotification = async (title, options) =>
      Object.assign(self, { shown: { title, ...options } });
  });
  await devTools.send("ServiceWorker.deliverPushMessage", { origin: world.url, registrationId, data });
  await expect
    .poll(() => worker.evaluate(() => self.shown))
    .toMatchObject({ title: "It's your move against Ben", body: "Hangman", data: "/r/ABCDEF" });
  await toggle.click();
  await expect(toggle).not.toBeChecked();
});

test("on plain HTTP a waiting player can nudge, play the computer elsewhere, and call off", async ({
  page,
  match,
  server,
}) => {
  const origin = server.url.replace("127.0.0.1", "parlour.test");
  const { ben, code } = await match({ game: "rps" }, origin);
  await button(page, "Rock").click();
  await expect(prompt(page)).toHaveText("Waiting for Ben");
  ben.close();
  await button(page, "Nudge your friend").click();
  await expect(page.getByRole("textbox", { name: "Link to the game" })).toHaveValue(`${origin}/r/${code}`);
  await button(page, "Close").click();
  await expect(button(page, "Call it off")).toBeHidden();
  await button(page, "Play the computer").click();
  await button(page, /^Easy/).click();
  await expect(prompt(page)).toHaveText("Your turn: pick a throw");
  expect(page.url()).not.toContain(code);

  server.clock.skip(5 * 60_000);
  await page.goto(`${origin}/r/${code}`);
  await button(page, "Call it off").click();
  await button(page, "Yes, call it off").click();
  await expect(stage(page)).toContainText("Match stopped Nobody wins or loses.");
  await expect(page.locator(".button.primary")).toHaveText(["Rematch"]);
});

test("removing a friend asks first, and the friend is told, and finds the score on returning", async ({
  page: ada,
  visitor,
  server,
  match,
}) => {
  const { ben: remote, code } = await match();
  await remote.resign();
  await remote.leave();
  const ben = await visitor();
  await join(ben, `${server.url}/r/${code}`);
  await fromMenu(ben, "Resign", "Yes, resign");
  await expect(heading(ada, "You win!")).toBeVisible();
  await ben.goto("about:blank");
  await expect(ada.locator(".player").last()).toContainText(/away/i);
  await fromMenu(ada, "Remove Ben");
  await expect(ada.getByRole("dialog").last()).toContainText("your 1–0 in matches with Ben");
  await button(ada, "Yes, remove").click();
  await expect(prompt(ada)).toHaveText("A seat is free");

  await ben.goto(server.url);
  await ben.getByRole("link", { name: /The other player removed you/ }).click();
  await expect(ben.getByText("The other player removed you while you were away.")).toBeVisible();
  await button(ben, "Join the game").click();
  await expect(ben.locator(".standing")).toContainText("0–1");
});
