import { expect } from "@playwright/test";
import { button, fromMenu, heading, playRound, stage } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { tapWire } from "./support/matches.ts";

const PHONE = { width: 360, height: 640 };

test("in a timed room, being offline is said to cost moves, before and after", async ({
  page,
  match,
  server,
  remote,
}) => {
  await page.clock.install();
  const wire = await tapWire(page);
  const { ben, code } = await match({ game: "rps", options: { target: 1, turnSeconds: 60 } });
  const banners = page.locator(".banners");
  await ben.move({ throw: "rock" });
  wire.isCut = true;
  await page.clock.fastForward("02:00");
  await expect(banners).toContainText("The clock keeps running, and a late move won't count.");
  await button(page, "Paper").click();
  await button(page, "Wow!").click();
  await expect(banners.locator("p")).toHaveCount(2);
  server.clock.skip(61_000);
  await remote().watch(code);
  await expect.poll(() => ben.state.room.status).toBe("finished");
  wire.isCut = false;
  await expect(banners).toHaveText("Your move arrived too late, so it didn't count.");
  await expect(stage(page)).toContainText(/Ben wins.*ran out of time.*Final score 1–0/);
});

test("an error about being offline goes when the connection is back", async ({ page, match }) => {
  await page.clock.install();
  const wire = await tapWire(page);
  await match();
  wire.isCut = true;
  await page.clock.fastForward("02:00");
  await expect(page.getByText("Your moves are safe")).toBeVisible();
  await button(page, "Wow!").click();
  await expect(page.locator(".banner")).toHaveCount(2);
  wire.isCut = false;
  await expect(page.locator(".banner")).toHaveCount(0);
});

test("two players of one name are told apart, and a finished room's invite says that it is", async ({
  page,
  server,
  remote,
}) => {
  const [host, guest] = [remote(), remote()];
  const { code } = (await host.create({ game: "rps", name: "Sam" })).room;
  await guest.join(code, { name: "sam" });
  await page.goto(`${server.url}/r/${code}`);
  await expect(page.getByText("Sam (1) and sam (2) are playing")).toBeVisible();
  await guest.resign();
  await expect(page.getByText("Sam (1) and sam (2) have finished")).toBeVisible();
  await page.getByRole("link", { name: "Watch" }).click();
  await expect(stage(page)).toContainText("Sam (1) wins! sam (2) resigned.");
  await expect(page.locator(".player p > b")).toHaveText(["Sam (1)", "sam (2)"]);
});

test("on a phone, unread chat is marked, a rematch starts in sight, and large text fits", async ({
  page,
  match,
}) => {
  await page.setViewportSize(PHONE);
  const { ben } = await match({ game: "rps", options: { target: 1 } });
  await ben.chat("Ready?");
  await ben.chat("Go on");
  await button(page, "Chat: 2 new messages").click();
  await expect(page.locator(".chat").getByText("Go on")).toBeInViewport();
  await expect(button(page, /new message/)).toBeHidden();

  await playRound(page, ben, "Rock", "paper");
  await button(page, "Rematch").click();
  await button(page, "See how it went").click();
  await expect(page.locator(".scoreboard")).not.toBeInViewport();
  await ben.rematch();
  await expect(page.locator(".scoreboard")).toBeInViewport();

  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  const { x, width } = await button(page, "Good game").boundingBox();
  expect(x + width).toBeLessThanOrEqual(PHONE.width);
});

test("a part of the page that did not load says so, and comes once it can", async ({ page, match }) => {
  await match();
  await page.route("**/assets/*-menu-*", (route) => route.abort());
  await fromMenu(page);
  await expect(page.getByRole("alert").filter({ hasText: "This didn't load" })).toBeVisible();
  await page.unrouteAll();
  await Promise.all([page.waitForEvent("load"), button(page, "Try again").click()]);
  await fromMenu(page, "Resign");
  await expect(heading(page, "Resign")).toBeVisible();
});

test.describe("on a server that allows one connection from an address", () => {
  test.use({ serverOptions: { rateScale: 0.0005 } });

  test("a refused connection gives the server's reason", async ({ page, server, remote }) => {
    const first = remote();
    await expect.poll(() => first.state.status).toBe("online");
    await page.goto(`${server.url}/r/XXXXXX`);
    await expect(page.locator(".banner")).toHaveText(/too many/i);
  });
});
