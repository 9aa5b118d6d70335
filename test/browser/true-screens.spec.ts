import { expect } from "@playwright/test";
import {
  button,
  card,
  chooseOptions,
  fromMenu,
  guess,
  heading,
  key,
  playRound,
  RPS,
  setWord,
  stage,
  startGuessing,
} from "./support/actions.ts";
import { misfits } from "./support/fit.ts";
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
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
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

test("a locked room's link with a wrong key is no invitation", async ({ page, server, remote }) => {
  const host = remote();
  const { code } = (await host.create({ game: "rps" })).room;
  const { key } = (await host.configure({ locked: true })).room;
  await page.goto(`${server.url}/r/${code}?key=${key}`);
  await expect(heading(page, "You're invited")).toBeVisible();
  const served = await page.goto(`${server.url}/r/${code}?key=${key.slice(0, -1)}x`);
  expect(await served.text()).not.toContain("invites you");
  await expect(heading(page, "This room is locked")).toBeVisible();
});

test("the setter is warned of a hint that gives the word away", async ({ page, match }) => {
  const { ben } = await match({ game: "hangman" });
  await setWord(page, "hot dog", "No dogs in it");
  await expect(page.getByText("Your hint gives part of the answer away.")).toBeVisible();
  await expect(button(page, "Yes, use it")).toBeVisible();
  await page.getByLabel("Hint").fill("Hot dogs are tasty");
  await expect(page.getByText("Your hint holds the answer")).toBeVisible();
  await button(page, "Set the word").click();
  await expect.poll(() => ben.state.room.view.hint).toBe("___ ____ are tasty");
});

test("a small phone has room for wide letters, a long hint and the picture, none of it translated", async ({
  page,
  match,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const hint =
    "A long hint, which goes on and on about nothing at all, until it has used up nearly all that it may";
  const { ben } = await startGuessing(page, match, "WOW, MOM!", { hint });
  await guess(page, "wmx");
  await expect(stage(page)).toContainText("6 letters");
  await expect(stage(page)).toContainText("5 attempts left");
  expect(await page.evaluate(misfits)).toEqual([]);
  const spill = await page
    .locator(".found")
    .first()
    .evaluate((tile) => {
      const letter = document.createRange();
      letter.selectNodeContents(tile);
      return letter.getBoundingClientRect().width - tile.offsetWidth;
    });
  expect(spill).toBeLessThan(0);
  const { width, height } = await page.locator(".slate .picture").boundingBox();
  expect(Math.min(width, height)).toBeGreaterThan(70);
  for (const part of [".blanks", ".key", "s.spent"])
    await expect(page.locator(part).first()).toHaveAttribute("translate", "no");
  await guess(page, "o");
  await setWord(page, "pear");
  await expect.poll(() => ben.state.room.view.phase).toBe("guessing");
  await expect(page.locator(".last-word")).toHaveText("Last word: WOW, MOM! · You solved it: 5 points.");
});

test("a late move's banner leaves the menu free, and goes with its round", async ({
  page,
  match,
  server,
  remote,
}) => {
  await page.setViewportSize(PHONE);
  await page.clock.install();
  const wire = await tapWire(page);
  const { ben, code } = await match({ game: "rps", options: { turnSeconds: 60 } });
  await ben.move({ throw: "rock" });
  wire.isCut = true;
  await page.clock.fastForward("02:00");
  await button(page, "Paper").click();
  server.clock.skip(61_000);
  await remote().watch(code);
  await expect.poll(() => ben.state.room.view.score[1]).toBe(1);
  wire.isCut = false;
  await expect(page.locator(".banners")).toContainText("arrived too late");
  const [banner, menu] = [
    await page.locator(".banner").boundingBox(),
    await button(page, "Room menu").boundingBox(),
  ];
  expect(banner.y).toBeGreaterThanOrEqual(menu.y + menu.height);
  await ben.resign();
  await expect(page.locator(".banner")).toHaveCount(0);
});

test("the home page's options outlast a reload", async ({ page, server }) => {
  await page.goto(server.url);
  await chooseOptions(page, RPS, { "Points to win": 2 });
  await page.reload();
  await expect(card(page, RPS)).toContainText("First to 2");
});

test("a word in another language than the page's is named, and the next follows the page", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/?play=hangman`);
  await expect(page.locator(".length")).toHaveText(/^\d+ letters$/);
  await fromMenu(page, "Resign", "Yes, resign");
  await button(page, "Language").click();
  await button(page, "Español").click();
  await expect(stage(page)).toContainText("Inglés");
  await page.locator(".afterwards .primary").click();
  await expect(page.locator(".length")).toHaveText(/^\d+ letras$/);
  await expect(key(page, "ñ")).toBeVisible();
});

test("a phone's scoreboard shows the whole of a long name", async ({ page, match }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const board = page.locator(".scoreboard");
  for (const name of ["Bartholomew", "Anna-Maria Oberholzer", "MaximilianaWolkensteiner"]) {
    await match({ game: "hangman", name });
    const shown = board.getByText(name);
    await expect.poll(() => shown.evaluate((each) => each.scrollWidth - each.clientWidth), name).toBe(0);
    const [inner, outer] = [await shown.locator("..").boundingBox(), await board.boundingBox()];
    expect(inner.height, name).toBeLessThanOrEqual(outer.height);
  }
});

test("a question that is asked again does not show its earlier refusal", async ({ page, server }) => {
  await page.goto(`${server.url}/devices`);
  await button(page, "Delete everything").click();
  await page.context().setOffline(true);
  await button(page, "Yes, delete everything").click();
  const refusal = page.getByRole("dialog").getByRole("alert");
  await expect(refusal).toContainText("can't be reached");
  await page.context().setOffline(false);
  await button(page, "No, go back").click();
  await button(page, "Delete everything").click();
  await expect(button(page, "Yes, delete everything")).toBeVisible();
  await expect(refusal).toBeHidden();
});
