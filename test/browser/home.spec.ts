import { expect } from "@playwright/test";
import { button, card, fromMenu, heading, prompt, RPS, stage, startCpuGame } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

test("the page has the manifest and icons that a home screen needs", async ({ page, server }) => {
  await page.goto(server.url);
  const fileOf = (path) => page.request.get(server.url + path);
  const linked = (rel) => page.locator(`link[rel=${rel}]`).getAttribute("href");
  const manifest = await (await fileOf(await linked("manifest"))).json();
  expect(manifest).toMatchObject({ name: "Parlour", start_url: "/", display: "standalone" });
  const icons = [...manifest.icons, { src: await linked("apple-touch-icon"), sizes: "180x180" }];
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of icons) {
    const png = await (await fileOf(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
});

test("a small phone shows every way in without scrolling, and a name is never taken for a code", async ({
  visitor,
  server,
}) => {
  const page = await visitor({ viewport: { width: 390, height: 750 } });
  await page.goto(server.url);
  for (const way of [
    card(page, RPS),
    card(page, "Hangman"),
    page.getByRole("link", { name: "The daily word" }),
    button(page, "I have a code"),
  ]) {
    await expect(way).toBeInViewport({ ratio: 1 });
  }
  await button(card(page, "Hangman"), "Options").click();
  await expect(page.getByLabel("Word list")).toBeVisible();
  await expect(button(page, "Done")).toBeInViewport({ ratio: 1 });
  await button(page, "Done").click();
  await page.getByLabel("Your name").fill("Adaeze");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(`${server.url}/`);
  await startCpuGame(page, RPS, "Easy");
  await expect(page.locator(".player").first()).toContainText("Adaeze");
});

test("a shared link starts one game, which is counted once through a reload and a second tab", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/?play=rps`);
  await expect(prompt(page)).toHaveText("Your turn: pick a throw");
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await expect(stage(tab)).toBeVisible();
  await fromMenu(page, "Resign", "Yes, resign");
  await expect(stage(tab)).toContainText("The computer wins");
  await page.reload();
  await expect(stage(page)).toContainText("The computer wins");

  await page.goBack();
  await expect(heading(page, "Fancy a game?")).toBeVisible();
  await expect(card(page, "Your rooms").getByRole("link")).toHaveCount(1);
  await button(page, "Your scores and devices").click();
  const normal = page.getByRole("table", { name: RPS }).getByRole("row", { name: "Normal" });
  await expect(normal.getByRole("cell")).toHaveText(["0", "1", "0"]);
});
