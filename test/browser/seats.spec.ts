import { expect } from "@playwright/test";
import {
  button,
  card,
  enterCode,
  expectScore,
  fromMenu,
  heading,
  invite,
  join,
  playRound,
  prompt,
  stage,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { tapWire } from "./support/matches.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
const names = (page) => page.locator(".player p > b");

test("an invite works ten minutes after the host closed the page, and the host finds the way back", async ({
  page,
  visitor,
  server,
}) => {
  const link = await invite(page, server.url);
  await page.reload();
  await expect(heading(page, "Invite a friend")).toBeVisible();
  await page.close();
  server.clock.skip(10 * 60_000);
  const ben = await visitor();
  await join(ben, link);
  await expect(ben.locator(".player").last()).toContainText("away");

  const ada = await page.context().newPage();
  await ada.goto(server.url);
  await expect(ada.getByLabel("Your name")).toHaveValue("Ada");
  await card(ada, "Your rooms").getByRole("link").click();
  await expect(names(ada)).toHaveText(["Ada", "Ben"]);
  await expect(ben.getByText("away")).toHaveCount(0);
});

test("a throw that never reached the server is sent after a reload", async ({ page, match }) => {
  const wire = await tapWire(page);
  const { ben } = await match();
  wire.isCut = true;
  await button(page, "Paper").click();
  await expect(button(page, "Paper")).toHaveAttribute("aria-pressed", "true");
  await ben.move({ throw: "rock" });
  expect(ben.state.room.view.thrown).toEqual([false, true]);
  wire.isCut = false;
  await page.reload();
  await expectScore(page, 1, 0);
});

test("a link with a token opens its one seat in one tab, and the invite opens none", async ({
  visitor,
  server,
  remote,
}) => {
  const host = remote();
  await host.create({ game: "hangman" });
  const link = `${server.url}/r/${(await host.create({ game: "rps" })).room.code}`;
  const privateLink = `${link}#${host.token}`;
  const phone = await visitor();
  await phone.goto(link);
  await expect(heading(phone, "You're invited")).toBeVisible();
  await phone.goto(privateLink);
  await expect(heading(phone, "Invite a friend")).toBeVisible();
  await expect(phone).toHaveURL(link);
  await phone.reload();
  await expect(heading(phone, "Invite a friend")).toBeVisible();
  const things = phone.waitForResponse("**/api/me");
  await phone.getByRole("link", { name: "Parlour" }).click();
  expect((await (await things).json()).rooms).toEqual([]);
});

test("a preview robot, or a visitor who does not click, takes no seat", async ({
  page,
  server,
  remote,
  request,
}) => {
  const host = remote();
  const { code } = (await host.create({ game: "rps", name: '"><b>Ada' })).room;
  expect(await (await request.get(`${server.url}/r/${code}`)).text()).toContain(
    "&quot;&gt;&lt;b&gt;Ada invites you",
  );
  const image = await request.get(`${server.url}/preview.png`);
  expect(image.headers()["content-type"]).toBe("image/png");
  await page.goto(`${server.url}/r/${code}`);
  await expect(page.getByText('"><b>Ada wants to play')).toBeVisible();
  expect((await host.watch(code)).room).toMatchObject({ spectators: 0, seats: [{}, null] });
});

test("the host's own invite in a second tab shows their seat, and offers the other", async ({
  page,
  server,
}) => {
  const link = await invite(page, server.url);
  const tab = await page.context().newPage();
  await tab.goto(link);
  await button(tab, "Join as a second player in this tab").click();
  await tab.getByLabel("Your name").fill("Ben");
  await button(tab, "Join the game").click();
  await expect(stage(page)).toBeVisible();
  await Promise.all([page.reload(), tab.reload()]);
  await expect(names(page)).toHaveText(["Ada", "Ben"]);
  await expect(names(tab)).toHaveText(["Ben", "Ada"]);
});

test("closing a tab makes a player away only from a room with no other tab", async ({
  page,
  match,
  server,
}) => {
  const first = await match();
  const second = await match();
  const tabs = [await page.context().newPage(), await page.context().newPage()];
  for (const tab of tabs) {
    await tab.goto(`${server.url}/r/${first.code}`);
    await expect(stage(tab)).toBeVisible();
  }
  await tabs[0].close();
  await page.close();
  await expect.poll(() => second.ben.state.room.seats[0].online).toBe(false);
  expect((await first.ben.watch(first.code)).room.seats[0].online).toBe(true);
});

test("a locked room's seat needs the key that only the invite carries", async ({ page, visitor, server }) => {
  const plain = await invite(page, server.url);
  await page.getByRole("switch", { name: "Lock the room" }).click();
  await expect(page.getByText("already sent will only let people watch")).toBeVisible();
  await button(page, "Lock with a new link").click();
  const field = page.getByRole("dialog").getByRole("textbox", { name: "Invite link" });
  await expect(field).toHaveValue(/\?key=/);
  const ben = await visitor();
  await ben.goto(plain);
  await expect(heading(ben, "This room is locked")).toBeVisible();
  await ben.goto(await field.inputValue());
  await ben.getByRole("link", { name: "Just watch" }).click();
  await expect(heading(ben, "Waiting for a second player")).toBeVisible();
  await join(ben, ben.url());
  await expect(names(page)).toHaveText(["Ada", "Ben"]);
});

test("a player resigns, then leaves, and a spectator takes the seat afresh", async ({
  page,
  spectator,
  match,
}) => {
  const { ben, code } = await match();
  const cleo = await spectator(code);
  await playRound(page, ben, "Rock", "scissors");
  await fromMenu(page, "Resign", "Yes, resign");
  await expect(stage(cleo)).toContainText("Ben wins! Ada resigned.");
  await fromMenu(page, "Leave the room", "Yes, leave");
  await expect(heading(page, "Fancy a game?")).toBeVisible();
  await expect(card(page, "Your rooms")).toBeHidden();
  await button(cleo, "Take the free seat").click();
  await cleo.getByLabel("Your name").fill("Cleo");
  await button(cleo, "Join the game").click();
  await expect(prompt(cleo)).toHaveText("Your turn: pick a throw");
  await cleo.reload();
  await expect(names(cleo)).toHaveText(["Cleo", "Ben"]);
  await expect(cleo.locator(".standing")).toHaveText("First to 5");
});

test("a code is taken however it is typed, and a wrong one says what to do", async ({
  page,
  server,
  remote,
}) => {
  const { code } = (await remote().create({ game: "rps" })).room;
  await page.goto(server.url);
  await enterCode(page, "abc");
  await expect(page.getByText("A code has 6 letters and digits.")).toBeVisible();
  await page.getByLabel("Room code").fill("AAAAAA");
  await button(page, "Go").click();
  await expect(heading(page, "No such room")).toBeVisible();
  await page.getByLabel("Room code").fill(` ${code.slice(0, 3).toLowerCase()} ${code.slice(3)}`);
  await button(page, "Go").click();
  await expect(heading(page, "You're invited")).toBeVisible();
});

test("a room that expires under an open invite is cleanly gone, and leaves the host's list", async ({
  page,
  visitor,
  server,
}) => {
  const link = await invite(page, server.url);
  await page.goto("about:blank");
  const ben = await visitor();
  await ben.goto(link);
  await expect(heading(ben, "You're invited")).toBeVisible();
  server.clock.skip(8 * DAY_MS);
  // The sweep may close the room before the click, or the click may find it expired.
  await ben.evaluate(() => document.querySelector("form:has(.primary)")?.requestSubmit());
  await expect(heading(ben, "No such room")).toBeVisible();
  await page.goto(link);
  await page.getByRole("link", { name: "Start a new game" }).click();
  await expect(heading(page, "Fancy a game?")).toBeVisible();
  await expect(card(page, "Your rooms")).toBeHidden();
});

test("with storage blocked, a match is played and survives a reload", async ({ page, server }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await invite(page, server.url);
  await button(page, "Play the computer").click();
  await button(page, /^Easy/).click();
  await button(page, "Rock").click();
  await expect(page.locator(".rounds li")).toHaveCount(1);
  await page.reload();
  await button(page, "Rock").click();
  await expect(page.locator(".rounds li")).toHaveCount(2);
});
