import { expect } from "@playwright/test";
import {
  button,
  expectScore,
  fromMenu,
  guess,
  heading,
  listOf,
  moveWhen,
  playAnyone,
  playRound,
  prompt,
  RPS,
  setWord,
  stage,
  startGuessing,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

const stakes = (page) => page.locator(".stakes");
const controlsIn = (part) => part.locator("a, button, input, select, summary").filter({ visible: true });

test("match point and a decider are named, and a comeback and a sweep are marked", async ({
  page,
  match,
}) => {
  const { ben } = await match({ game: "rps", options: { target: 3 } });
  const steps = [
    ["paper", ""],
    ["paper", "Ben has match point."],
    ["scissors", "Ben has match point."],
    ["scissors", "The next point decides it."],
    ["scissors", "What a comeback!"],
  ];
  for (const [theirs, line] of steps) {
    await playRound(page, ben, "Rock", theirs);
    await expect(stakes(page)).toHaveText(line);
  }
  await ben.rematch();
  await button(page, "Accept the rematch").click();
  for (const line of ["", "You have match point.", "A clean sweep!"]) {
    await playRound(page, ben, "Rock", "scissors");
    await expect(stakes(page)).toHaveText(line);
  }
});

test("the last word says what it needs, and one solved on the last attempt is marked", async ({
  page,
  match,
}) => {
  const { ben } = await match({ game: "hangman", options: { rounds: 1, attempts: 3 } });
  await setWord(page, "apple");
  for (const text of ["x", "y", "apple"])
    await moveWhen(ben, (view) => view.phase === "guessing", { guess: text });
  await expect(stakes(page)).toHaveText("On the last attempt!");
  await ben.move({ word: "kiwi" });
  await expect(stakes(page)).toHaveText("Solve it with 2 attempts left to win.");
  await guess(page, "xy");
  await expect(stakes(page)).toHaveText("Solve it to draw.");
});

test("a Hangman match that is out of reach ends, and says why", async ({ page, match }) => {
  const { ben } = await startGuessing(page, match, "kiwi", { attempts: 1 });
  await guess(page, "x");
  await setWord(page, "pear");
  await moveWhen(ben, (view) => view.phase === "guessing", { guess: "pear" });
  await expect(stage(page)).toContainText("Ben wins No more words could change the result. Final score 2–0");
  await expect(stakes(page)).toHaveText("A clean sweep!");
});

test("a Hangman match that is won from behind is a comeback", async ({ page, match }) => {
  const { ben } = await startGuessing(page, match, "kiwi", { attempts: 3 });
  await guess(page, "xykiw");
  await setWord(page, "pear");
  for (const text of "xyz") await moveWhen(ben, (view) => view.phase === "guessing", { guess: text });
  await ben.move({ word: "plum" });
  await expect(stakes(page)).toHaveText("Solve it with 3 attempts left to win.");
  await guess(page, "plum");
  await expect(stakes(page)).toHaveText("What a comeback!");
});

test("beating the computer offers the next level, and leaving it is a loss", async ({
  page,
  match,
  server,
}) => {
  await match({ game: "hangman", bot: "easy", options: { solo: true, list: await listOf(server, "plum") } });
  await expect(prompt(page)).toHaveText("Your turn: guess a letter");
  await guess(page, "plum");
  await button(page, "Move up to Normal").click();
  await expect(prompt(page)).toHaveText("Your turn: guess a letter");
  await fromMenu(page, "Leave the room", "Yes, leave");
  await button(page, "Your scores and devices").click();
  const normal = page.getByRole("table", { name: "Hangman" }).getByRole("row", { name: "Normal" });
  await expect(normal.getByRole("cell")).toHaveText(["0", "1", "0"]);
});

test("a result's link shows that match after a rematch, and days after both have left", async ({
  page,
  match,
  server,
  visitor,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const { ben, code } = await match({ game: "rps", options: { target: 1 } });
  await playRound(page, ben, "Rock", "rock");
  await playRound(page, ben, "Rock", "scissors");
  await button(page, "Copy result").click();
  await expect(button(page, "Copied")).toBeVisible();
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
  await ben.rematch();
  await button(page, "Accept the rematch").click();
  await playRound(page, ben, "Rock", "paper");
  await ben.leave();
  await fromMenu(page, "Leave the room", "Yes, leave");
  await expect(heading(page, "Fancy a game?")).toBeVisible();

  server.clock.skip(6 * 24 * 3_600_000);
  const cleo = await visitor();
  await cleo.goto(link);
  await expect(cleo.locator(".evening details[open]")).toContainText("Ada won 1–0");
  await expect(cleo.locator(".evening .rounds li")).toHaveCount(2);
  await cleo.goto(`${server.url}/r/${code}`);
  await expectScore(cleo, 0, 1);
  await expect(cleo.locator("main")).not.toContainText(/away|seat/);
});

test("two who ask to play anyone meet, though one was away as the other asked", async ({
  page,
  visitor,
  server,
}) => {
  const ben = await visitor();
  await page.goto(server.url);
  await playAnyone(page, RPS);
  await expect(heading(page, "Waiting for anyone")).toBeVisible();
  await ben.goto(server.url);
  await expect(ben.getByText("is waiting")).toBeVisible();
  const room = page.url();
  await page.goto("about:blank");
  await expect(ben.getByText("is waiting")).toBeHidden();
  await playAnyone(ben, RPS);
  await expect(heading(ben, "Waiting for anyone")).toBeVisible();
  await page.goto(room);
  for (const each of [page, ben]) await expect(prompt(each)).toHaveText("Your turn: pick a throw");
  await expect(page).toHaveURL(ben.url());
});

test("after a claim against an idle stranger, the offers are the next one and the computer", async ({
  page,
  match,
  server,
  remote,
}) => {
  const { ben, code } = await match({ game: "rps", public: true });
  await playRound(page, ben, "Rock", "rock");
  await button(page, "Paper").click();
  await expect.poll(() => ben.state.room.view.thrown[0]).toBe(true);
  server.clock.skip(61_000);
  await remote().pair("rps", "Cleo");
  await remote().watch(code);
  await button(page, "Claim the win").click();
  await expect(controlsIn(page.locator(".afterwards"))).toHaveText([
    "Play someone else",
    "Play the computer",
    "Copy result",
  ]);
  await button(page, "Play someone else").click();
  await expect(page.locator(".player p > b")).toHaveText(["Ada", "Cleo"]);
});

test("the home page, the menu and the ending have few controls, and the last two one main action", async ({
  page,
  match,
  server,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(server.url);
  await expect(button(page, "Play anyone")).toBeVisible();
  await expect(controlsIn(page.locator("body"))).toHaveCount(17);
  const { ben } = await match({ game: "rps", options: { target: 1 } });
  await fromMenu(page);
  const menu = page.getByRole("dialog").locator("> .stack");
  await expect(controlsIn(menu)).toHaveCount(6);
  await expect(menu.locator(".primary")).toHaveCount(1);
  await button(page, "Close").click();
  await playRound(page, ben, "Rock", "paper");
  await expect(controlsIn(page.locator(".afterwards"))).toHaveCount(4);
  await expect(page.locator(".afterwards .primary")).toHaveCount(1);
});
