import { expect } from "@playwright/test";
import { button, expectScore, playRound, prompt, stage } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { tapWire } from "./support/matches.ts";

/** Only missed heartbeats reveal a silent loss, and they take real time. */
const HEARTBEATS = { timeout: 45_000 };
const banner = (page) => page.getByText("Connection lost");

test("when the network drops silently, both sides are told, and play resumes with no reload", async ({
  page,
  match,
}) => {
  const wire = await tapWire(page);
  const { ben } = await match();
  wire.isCut = true;
  await expect(banner(page)).toBeVisible(HEARTBEATS);
  await expect.poll(() => ben.state.room.seats[0].online, HEARTBEATS).toBe(false);
  wire.isCut = false;
  await expect(banner(page)).toBeHidden(HEARTBEATS);
  await playRound(page, ben, "Rock", "scissors");
  await expectScore(page, 1, 0);
});

test("a phone that slept for two minutes reconnects before its old socket has timed out", async ({
  page,
  match,
}) => {
  await page.clock.install();
  const wire = await tapWire(page);
  const { ben } = await match();
  wire.isCut = true;
  await ben.move({ throw: "scissors" });
  await page.clock.fastForward("02:00");
  await expect(banner(page)).toBeVisible();
  wire.isCut = false;
  await button(page, "Rock").click();
  await expectScore(page, 1, 0);
  expect(ben.state.room.seats[0].online).toBe(true);
});

test("in a timed room an absence starts a countdown, which a return ends; at its end the win can be claimed", async ({
  page,
  match,
  remote,
  server,
}) => {
  const { ben, code } = await match({ game: "rps", options: { turnSeconds: 600 } });
  await ben.move({ throw: "rock" });
  ben.close();
  await expect(stage(page)).toContainText(/Ben is away.*claim the win in [01]:/);
  const back = remote(ben.token);
  await back.watch(code);
  await expect(page.getByText("away")).toHaveCount(0);

  back.close();
  await expect(stage(page)).toContainText("claim the win in");
  server.clock.skip(61_000);
  // A spectator's arrival brings a fresh view.
  await remote().watch(code);
  await button(page, "Keep waiting").click();
  await expect(button(page, "Keep waiting")).toBeHidden();
  await button(page, "Claim the win").click();
  await expect(stage(page)).toContainText("You win! Ben stayed away too long.");
});

test("countdowns are right on a device whose clock is ten minutes off", async ({ page, match }) => {
  await page.clock.install({ time: Date.now() + 10 * 60_000 });
  await match({ game: "rps", options: { turnSeconds: 300 } });
  const seconds = async () => Number.parseInt(await page.getByRole("timer").textContent(), 10);
  const atFirst = await seconds();
  expect(atFirst).toBeGreaterThan(240);
  expect(atFirst).toBeLessThanOrEqual(300);
  await page.clock.setSystemTime(Date.now() - 10 * 60_000);
  await expect.poll(seconds).toBeLessThan(atFirst);
  expect(await seconds()).toBeGreaterThan(200);
});

test("a throw missed in a timed room loses the round, and says why", async ({
  page,
  match,
  server,
  remote,
}) => {
  const { code } = await match({ game: "rps", options: { turnSeconds: 60 } });
  await button(page, "Rock").click();
  await expect(prompt(page)).toHaveText("Waiting for Ben");
  server.clock.skip(61_000);
  await remote().watch(code);
  await expect(stage(page)).toContainText("You win the roundBen ran out of time");
});
