import { expect } from "@playwright/test";
import { button, card, fromMenu, invite, join, prompt, RPS, stage } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { bothThrow } from "./support/matches.ts";

const choose = (page, group, name) =>
  page.getByRole("group", { name: group }).getByLabel(name, { exact: true }).check();

test("two friends play both games in one room, with one score, one chat and one spectator", async ({
  page: ada,
  visitor,
  server,
  spectator,
}) => {
  const link = await invite(ada, server.url, "Hangman");
  const ben = await visitor();
  await ben.goto(link);
  await button(ada, "Change the game or options").click();
  await choose(ada, "Game", RPS);
  await choose(ada, "Points to win", "1");
  await button(ada, "Play this instead").click();
  await expect(ben.getByText(`Ada wants to play ${RPS}.First to 1`)).toBeVisible();
  await expect(ada.locator(".audience")).toBeHidden();
  await join(ben, link);
  const cleo = await spectator(link.slice(-6));
  await ben.getByLabel("Message").fill("Good luck");
  await button(ben, "Send").click();
  await bothThrow(ada, "Rock", ben, "Paper");

  await button(ada, "Play Hangman").click();
  await expect(prompt(ada)).toHaveText("Waiting for Ben");
  await expect(prompt(cleo)).toHaveText("Ada wants to play Hangman");
  await expect(ben).toHaveTitle(/^● Ada wants to play Hangman/);
  await ben.reload();
  await button(ben, /^Yes, play Hangman/).click();
  await expect(prompt(cleo)).toHaveText(/is choosing a word/);
  await expect(ada.locator(".standing")).toContainText("Matches 0–1");
  await expect(ada.locator(".chat li")).toHaveText(["Ben: Good luck"]);
  await fromMenu(ben, "Resign", "Yes, resign");

  const evening = card(ada, "Matches so far");
  await expect(evening).toContainText("Ada 1–1 Ben");
  await expect(evening.locator("summary")).toHaveText(["Hangman You won", `${RPS} Ben won 1–0`]);
  await evening.getByText(RPS).click();
  await expect(evening.locator(".rounds li")).toContainText(["Paper beats rock"]);

  // Each has an offer of their own, and either can be taken.
  await button(ada, "Rematch").click();
  await button(ben, "Options").click();
  await choose(ben, "Seconds for each turn", "120");
  await button(ben, "Offer this match").click();
  await expect(prompt(ada)).toHaveText("Ben wants other options");
  await expect(button(ben, "Accept the rematch")).toBeVisible();
  await button(ada, /^Yes, play Hangman.*120 seconds/).click();
  await expect(ben.locator(".timer")).toBeVisible();
});

test("against the computer the game changes at once, and a shared result holds no word", async ({
  page,
  match,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await match({ game: "rps", bot: "easy" });
  await fromMenu(page, "Resign", "Yes, resign");
  await button(page, "Options").click();
  await choose(page, "Game", "Hangman");
  await choose(page, "How would you like to play?", "Solo");
  await button(page, "Start the match").click();
  await expect(prompt(page)).toHaveText("Your turn: guess a letter");
  await fromMenu(page, "Resign", "Yes, resign");
  const word = await page.locator(".words b").first().textContent();
  await button(page, "Copy result").click();
  await expect(button(page, "Copied")).toBeVisible();
  const result = await page.evaluate(() => navigator.clipboard.readText());
  expect(result).not.toContain(word);

  await button(page, `Play ${RPS}`).click();
  await expect(prompt(page)).toHaveText("Your turn: pick a throw");
  await page.goto(result.split("\n").at(-1));
  await expect(stage(page)).toBeVisible();
  await expect(page.locator(".evening details[open] .words b")).toHaveText(word);
});
