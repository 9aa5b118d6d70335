import { expect } from "@playwright/test";
import { button, fromMenu, heading, invite, join, prompt, stage } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

const names = (page) => page.locator(".player p > b");
const inviteLink = (page) => page.getByRole("dialog").getByRole("textbox", { name: "Invite link" });

/** Puts the server's clock forward. A spectator's arrival then brings everyone a fresh view. */
async function skip({ server, remote }, code, ms) {
  server.clock.skip(ms);
  await remote().watch(code);
}

test("a stranger who goes without moving can be replaced after 30 s, by someone else or by the computer", async ({
  page,
  match,
  server,
  remote,
}) => {
  const { ben, code } = await match({ game: "rps", public: true, options: { turnSeconds: 600 } });
  ben.close();
  await expect(stage(page)).toContainText(/Ben is away.*You can play someone else in 0:[23]/);
  await expect(page.locator(".readiness .tag")).toHaveText(["Choosing…", "Away"]);
  await skip({ server, remote }, code, 31_000);
  await button(page, "Play someone else").click();
  await expect(heading(page, "Waiting for anyone")).toBeVisible();

  const cleo = remote();
  const { room } = await cleo.pair("rps", "Cleo");
  await expect(names(page)).toHaveText(["Ada", "Cleo"]);
  cleo.close();
  await expect(stage(page)).toContainText("Cleo is away");
  await skip({ server, remote }, room.code, 31_000);
  await button(page, "Play the computer").click();
  await button(page, /^Easy/).click();
  await expect(names(page)).toHaveText(["Ada", "Computer"]);
  await expect(prompt(page)).toHaveText("Your turn: pick a throw");
  await expect(page.locator(".standing")).not.toContainText("Matches");
});

test("after a claimed win the next stranger is offered, and the away bar leaves the result in sight", async ({
  page,
  match,
  server,
  remote,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const { ben, code } = await match({ game: "rps", public: true, options: { turnSeconds: 600 } });
  await ben.move({ throw: "rock" });
  ben.close();
  await expect(stage(page)).toContainText("claim the win in");
  await skip({ server, remote }, code, 61_000);
  await button(page, "Claim the win").click();
  await expect(page.locator(".button.primary")).toHaveText(["Play someone else"]);
  const [bar, result] = await Promise.all(
    [".absence", ".outcome"].map((part) => page.locator(part).boundingBox()),
  );
  expect(bar.y + bar.height).toBeLessThanOrEqual(result.y);
  await expect(stage(page)).toContainText("You win! Ben stayed away too long.");
});

test("a gatecrasher is removed and told so, and a new link shuts them out", async ({
  page,
  visitor,
  server,
}) => {
  const link = await invite(page, server.url);
  const mal = await visitor();
  await join(mal, link, "Mal");
  await fromMenu(mal);
  await expect(button(mal, "Resign")).toBeVisible();
  await expect(button(mal, "Remove Ada")).toBeHidden();
  await fromMenu(page, "Remove Mal", "Yes, remove");
  await expect(heading(mal, "You were removed from this room")).toBeVisible();
  await button(page, "Lock with a new link").click();
  await expect(inviteLink(page)).toHaveValue(/\?key=/);

  const other = await visitor();
  await other.goto(link);
  await expect(heading(other, "This room is locked")).toBeVisible();
  await join(other, await inviteLink(page).inputValue());
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(names(page)).toHaveText(["Ada", "Ben"]);
});

test("in a public room an idler is warned, and their opponent gets a way on", async ({
  page,
  match,
  server,
  remote,
}) => {
  const { ben, code } = await match({ game: "rps", public: true });
  await ben.move({ throw: "rock" });
  await skip({ server, remote }, code, 31_000);
  await expect(stage(page)).toContainText(
    /Are you still there\?Move within 0:[12]\d, or Ben can end the match/,
  );
  await button(page, "Paper").click();
  await expect(page.locator(".absence")).toBeHidden();
  await expect(page.locator(".rounds li")).toHaveCount(1);
  await button(page, "Paper").click();
  await expect.poll(() => ben.state.room.view.thrown[0]).toBe(true);
  await skip({ server, remote }, code, 61_000);
  await expect(stage(page)).toContainText("Ben hasn't moved for a while.");
  await expect(button(page, "Claim the win")).toBeVisible();
  await fromMenu(page, "Remove Ben", "Yes, remove");
  await expect(prompt(page)).toHaveText("A seat is free");
});

test("the first clock waits for the host, the chat can be turned off, and a leaver keeps their name", async ({
  page,
  server,
  remote,
}) => {
  const host = remote();
  const { code } = (await host.create({ game: "rps", name: "Ada", options: { turnSeconds: 60 } })).room;
  host.close();
  await join(page, `${server.url}/r/${code}`);
  await expect(stage(page)).toContainText("Ada is away. The clock has not started.");
  await expect(page.locator(".timer")).toBeHidden();
  const ada = remote(host.token);
  await ada.watch(code);
  await expect(page.locator(".timer")).toBeVisible();

  await ada.leave();
  await expect(stage(page)).toContainText("You win! Ada left.");
  await expect(names(page)).toHaveText(["Ben", "Ada"]);
  await fromMenu(page, "Room settings");
  await page.getByRole("switch", { name: /^Chat/ }).click();
  await expect(page.getByText("The chat is turned off.")).toBeVisible();
  await expect(page.getByLabel("Message")).toBeHidden();
});

test("sending a word still offers another try once a refusal is dismissed", async ({ page, server }) => {
  await page.addInitScript(() => {
    localStorage["setups:en"] = JSON.stringify({ hangman: { options: { list: "no-such-list" } } });
  });
  await page.goto(`${server.url}/send`);
  await button(page, "Dismiss").click();
  await button(page, "Try again").click();
  await expect(button(page, "Dismiss")).toBeVisible();
});
