import { expect } from "@playwright/test";
import { button, card, expectScore, heading, moveWhen, prompt, RPS, stage } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

const submit = (page) => page.evaluate(() => document.querySelector("form:has(.primary)")?.requestSubmit());

test("of several who take the last seat at once, one sits and the others are offered a place to watch", async ({
  visitor,
  server,
  remote,
}) => {
  const { code } = (await remote().create({ game: "rps" })).room;
  const pages = await Promise.all([visitor(), visitor(), visitor()]);
  for (const page of pages) {
    await page.goto(`${server.url}/r/${code}`);
    await expect(button(page, "Join the game")).toBeVisible();
  }
  await Promise.all(pages.map(submit));
  for (const page of pages) await expect(stage(page).or(heading(page, "This room is full"))).toBeVisible();
  const seated = await Promise.all(pages.map((page) => stage(page).isVisible()));
  expect(seated.filter(Boolean)).toHaveLength(1);
  const late = pages[seated.indexOf(false)];
  await late.getByRole("link", { name: "Watch" }).click();
  await expect(prompt(late)).toHaveText("Waiting for both throws");
});

test("throws made at the same instant both count, and rematch clicks by both start one match", async ({
  page,
  match,
}) => {
  const { ben, code } = await match({ game: "rps", options: { target: 1 } });
  await Promise.all([button(page, "Rock").dispatchEvent("click"), ben.move({ throw: "paper" })]);
  await expectScore(page, 0, 1);
  await expect(button(page, "Rematch")).toBeFocused();
  const clickTwice = button(page, "Rematch").evaluate((rematch) => [rematch.click(), rematch.click()]);
  await Promise.all([clickTwice, clickTwice.then(() => ben.rematch())]);
  await button(page, "Rock").click();
  await expect(prompt(page)).toHaveText("Waiting for Ben");
  expect((await ben.watch(code)).room).toMatchObject({ match: 2, status: "playing" });
});

test("a double click on the home page opens one room", async ({ page, server }) => {
  await page.goto(server.url);
  await button(card(page, RPS), "Invite a friend").evaluate((invite) => [invite.click(), invite.click()]);
  await expect(heading(page, "Invite a friend")).toBeVisible();
  await page.goBack();
  await expect(card(page, "Your rooms").getByRole("link")).toHaveCount(1);
});

test.describe("with animations", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("a double tap or a tap during the reveal enters nothing in the next round", async ({
    page,
    match,
  }) => {
    await page.clock.install();
    const { ben, code } = await match();
    await ben.move({ throw: "scissors" });
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5_000);
    await expect(page.locator(".tag.ready")).toHaveCount(1);
    const tap = (name) => button(page, name).dispatchEvent("click");
    await tap("Rock");
    await tap("Rock");
    await expect(page.locator(".duel.shaking")).toBeVisible();
    await expectScore(page, 0, 0);
    await tap("Rock");
    await page.clock.runFor(700);
    await expectScore(page, 1, 0);
    await page.keyboard.press("r");
    await page.clock.runFor(400);
    await tap("Paper");
    await moveWhen(ben, (view) => view.thrown[0], { throw: "paper" });
    expect((await ben.watch(code)).room.view.last.throws).toEqual(["paper", "paper"]);
  });

  test("nothing moves under the finger as a round is played, and reduced motion stills the hands", async ({
    page,
    match,
  }) => {
    const { ben } = await match();
    const boxes = () =>
      Promise.all([stage(page), button(page, "Scissors")].map((part) => part.boundingBox()));
    const before = await boxes();
    await expect(page.locator(".arm").first()).toHaveCSS("animation-name", "sway");
    await ben.move({ throw: "rock" });
    await page.keyboard.press("p");
    await expectScore(page, 1, 0);
    expect(await boxes()).toEqual(before);
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
});
