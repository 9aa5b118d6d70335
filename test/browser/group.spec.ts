import { expect } from "@playwright/test";
import {
  announced,
  button,
  card,
  deviceOf,
  enterCode,
  expectScore,
  fromMenu,
  heading,
  key,
  prompt,
  setWord,
  stage,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { castBallots, fromHostBar, queueUp, startGroup } from "./support/group-tour.ts";

const PHONE = { viewport: { width: 390, height: 750 } };
const SMALL_PHONE = { viewport: { width: 320, height: 568 } };
const TV = { viewport: { width: 1280, height: 720 } };

const LONG_NAME = "MaximilianaWolkensteiner";

const bearerOf = async (page, url) => ({ authorization: `Bearer ${await deviceOf(page, url)}` });
const line = (page) => page.getByRole("list", { name: "The line" }).locator("li > b");
const bars = (page, title) => card(page, title).getByRole("listitem");

/** Nothing on the big screen may reach past its edge. */
async function expectToFit(screen) {
  const overflow = await screen.evaluate(() =>
    [...document.querySelectorAll(".side-panel > *, .screen-match > *")]
      .map((part) => part.getBoundingClientRect())
      .filter(({ right, bottom }) => right > innerWidth || bottom > innerHeight),
  );
  expect(overflow).toEqual([]);
}

/** No name in a list, a prompt, the podium or the big screen's score is cut short, and the page is no wider than its window. */
async function expectWholeNames(page) {
  const clipped = await page.evaluate(() =>
    [...document.querySelectorAll("html, .people b, .podium b, .prompt > p, .big-screen .player p > b")]
      .filter((part) => part.scrollWidth > part.clientWidth)
      .map((part) => part.textContent),
  );
  expect(clipped).toEqual([]);
}

async function voteForWord(page, word) {
  await expect(prompt(page)).toHaveText("Tap to vote");
  await button(page, "Whole word").click();
  await page.getByLabel("The whole word").fill(word);
  await button(page, "Vote").click();
}

/** Counts the buzzes and the wake locks that the page asks for. */
function spyOnDevice() {
  window.asked = { buzzes: 0, wakeLocks: 0 };
  navigator.vibrate = () => ++window.asked.buzzes;
  navigator.wakeLock.request = async () => void window.asked.wakeLocks++;
}

test("a family takes turns around a big screen, until the host shows the podium", async ({
  server,
  visitor,
  remote,
}) => {
  const [ada, ben, cy, screen] = await Promise.all([PHONE, PHONE, PHONE, TV].map(visitor));
  for (const page of [cy, screen]) await page.addInitScript(spyOnDevice);
  const code = await startGroup(ada, server.url, /^Winner stays on/);
  await fromHostBar(ada, "Game");
  await ada.getByRole("group", { name: "Points to win" }).getByLabel("1", { exact: true }).check();
  await button(ada, "Play this instead").click();
  await fromHostBar(ada, "Big screen");
  const path = await ada.getByRole("link", { name: "Open it in a new tab" }).getAttribute("href");
  await ada.reload();
  expect((await screen.goto(server.url + path)).status()).toBe(200);
  await expect(screen.locator(".room-code")).toContainText(code);
  await expect.poll(() => screen.evaluate(() => window.asked.wakeLocks)).toBe(1);

  for (const [page, name] of [
    [ben, "Ben"],
    [cy, "Cy"],
  ]) {
    await page.goto(`${server.url}/r/${code}`);
    await page.getByLabel("Your name").fill(name);
    await button(page, /^Join the/).dblclick();
    await expect(line(page)).toContainText([name]);
  }
  await expect(line(screen)).toHaveText(["Ben", "Cy"]);
  await expect(stage(screen)).toBeHidden();
  await button(ada, "Start playing").click();
  await expect(cy).toHaveTitle(/^● You're next!/);
  await expect.poll(() => cy.evaluate(() => window.asked.buzzes)).toBe(1);
  // The screen is not one of those watching.
  await expect(ada.getByRole("img", { name: "1 watching" })).toBeVisible();
  const [di] = await queueUp(remote, code, ["Di", "Ed", "Flo", "Gus"]);

  await button(ada, "Rock").click();
  await button(ben, "Paper").click();
  await expect(prompt(screen)).toHaveText("Cy is next Ben stays on.");
  await expect(heading(ada, "You go to the back of the line.")).toBeVisible();
  server.clock.skip(6_000);
  await expect(prompt(cy)).toHaveText("Your turn: pick a throw");
  await expect(heading(ada, "You're 5th in line")).toBeVisible();
  await ada.reload();
  await expect(heading(ada, "You're 5th in line")).toBeVisible();

  // The host has their powers while in line.
  await button(ada, "Remove Ed").click();
  await button(ada, "Yes, remove").click();
  await expect(line(screen)).toHaveText(["Di", "Flo", "Gus", "Ada"]);
  await fromHostBar(ada, "Game");
  await ada.getByLabel("Hangman").check();
  await button(ada, "Play this next").click();
  await expect(stage(screen)).toContainText("Next match: Hangman");

  await Promise.all(Array.from({ length: 8 }, () => di.react("wow")));
  await expect(screen.locator(".cheers")).toHaveText("Wow! ×8");

  // Cy never moves, and is warned and then passed over.
  await button(ben, "Rock").click();
  await expect(prompt(cy)).toHaveText("Your turn: pick a throw");
  server.clock.skip(35_000);
  await cy.reload();
  await expect(stage(cy)).toContainText("or you give up your seat");
  server.clock.skip(25_000);
  await expect(heading(screen, "Match stopped")).toBeVisible();
  await expectToFit(screen);
  server.clock.skip(6_000);
  await expect(prompt(ben)).toHaveText("Your turn: think of a word");
  await button(cy, "Leave the line").click();
  await button(cy, "Yes, leave").click();
  await expect(button(cy, "Join the line")).toBeVisible();

  await fromMenu(ada, "Room settings");
  await ada.getByRole("switch", { name: "Lock the room" }).click();
  await button(ada, "Lock with a new link").click();
  await expect(heading(screen, "Watch on your phone")).toBeVisible();
  await expect(cy.getByText("This room is locked.")).toBeVisible();
  await ada.reload();

  await button(screen, "Full screen").click();
  await button(screen, "Leave full screen").click();
  await button(screen, "Hide the code").click();
  await screen.reload();
  await expect(line(screen)).toHaveText(["Flo", "Gus", "Ada"]);
  expect(await screen.locator("body").textContent()).not.toContain(code);

  await fromHostBar(ada, "Finish", "Show the podium");
  for (const page of [screen, ben, cy]) await expect(heading(page, "Ben wins the evening!")).toBeVisible();
  await ben.goto(server.url);
  await expect(card(ben, "Your rooms")).toContainText("The evening is over.");
  await ben.goBack();
  await expect(heading(ben, "Ben wins the evening!")).toBeVisible();
  await button(ada, "Keep playing").click();
  await expect(card(screen, "Matches won").getByRole("listitem").first()).toHaveText("1 Ben 1");
  await expect(stage(screen)).toBeVisible();
});

test("a class plays as one: a secret vote on a throw, then live bars for letters", async ({
  server,
  visitor,
  remote,
}) => {
  const [ada, ben, cy, screen] = await Promise.all([TV, PHONE, PHONE, TV].map(visitor));
  const code = await startGroup(ada, server.url, /^All together/);
  await fromHostBar(ada);
  await ada.getByLabel("60").click();
  await button(ada, "Close").click();
  await screen.goto(`${server.url}/r/${code}/screen`);
  for (const page of [ben, cy]) await page.goto(`${server.url}/r/${code}`);
  await expect(ada.getByText("2 people are here.")).toBeVisible();
  await button(ada, "Start playing").click();
  await expect(prompt(screen)).toHaveText("Vote now! The vote waits until someone votes.");

  await button(ben, "Scissors").click();
  await button(ben, "Paper").click();
  await button(cy, "Rock").click();
  await expect(stage(ada)).toContainText("2 people have voted.");
  // A reload keeps the ballot, and makes no second voter.
  await ben.reload();
  await expect(button(ben, "Paper")).toHaveAttribute("aria-pressed", "true");
  const others = [remote(), remote(), remote(), remote()];
  await castBallots(others, code, [{ throw: "paper" }, { throw: "paper" }]);
  await expect(screen.locator(".turnout")).toHaveText("4 votes");
  await expect(screen.getByRole("timer")).toHaveText(/^[3-6]\d s$/);
  await button(ada, "Close the vote").click();
  await expect(prompt(screen)).toHaveText("Waiting for Ada");
  await expect(screen.locator(".tally")).toBeHidden();
  await button(ada, "Rock").click();
  await expect(bars(screen, "How the crowd voted")).toHaveText(["Paper 3", "Rock 1"]);
  await expect(stage(ben)).toContainText("The crowd agreed with you: Paper.");
  await expect(stage(cy)).toContainText("You chose Rock, but the crowd chose Paper.");

  await fromHostBar(ada, "Game");
  await ada.getByLabel("Hangman").check();
  await button(ada, "Start the match").click();
  // Even a word that the dictionary doubts stays covered on the host's page.
  await setWord(ada, "zoq");
  await expect(button(ada, "Yes, use it")).toBeVisible();
  await expect(ada.getByLabel("Your word or phrase")).toHaveCSS("-webkit-text-security", "disc");
  await button(ada, "Yes, use it").click();
  await expect(prompt(ben)).toHaveText("Tap to vote");
  await key(ben, "z").click();
  await expect(prompt(cy)).toHaveText("Tap to vote");
  await cy.keyboard.press("e");
  await castBallots(
    others,
    code,
    [..."zabc"].map((guess) => ({ guess })),
  );
  await expect(bars(screen, "Votes so far")).toHaveText(["z 2", ...Array(4).fill(/^[abce] 1$/)]);
  await expectToFit(screen);
  server.clock.skip(60_000);
  await expect(button(cy, "z, right")).toBeVisible();
  for (const letter of "oq") {
    await key(ben, letter).click();
    await button(ada, "Close the vote").click();
    await expect(stage(ben)).toContainText(`The crowd agreed with you: ${letter}.`);
  }
  await expectScore(screen, 0, 1);
  await button(ada, "Surprise us all").click();
  await expect(stage(ada)).toContainText("From the list");
  await expect(button(ada, "Show your word")).toBeHidden();
});

test("the host's throw is covered while the crowd votes", async ({ server, page }) => {
  await startGroup(page, server.url, /^All together/);
  await button(page, "Start playing").click();
  await button(page, "Paper").click();
  await expect(page.getByRole("region", { name: "Your controls" })).toHaveText(/^Your throw is in\./);
  await fromMenu(page);
  await expect(button(page, "Resign")).toBeVisible();
  await expect(button(page, /^Remove/)).toBeHidden();
});

test("a lesson: a pause, a whole word, a skip, the host on another device, and an ending", async ({
  server,
  visitor,
}) => {
  const [laptop, phone, ben, cy, late, screen] = await Promise.all(
    [TV, PHONE, PHONE, PHONE, PHONE, TV].map(visitor),
  );
  const code = await startGroup(laptop, server.url, /^All together/, "Hangman");
  await fromHostBar(laptop, "Game", "Paste or upload your own list");
  await laptop.getByLabel("Words, one on each line").fill("peter pan");
  await button(laptop, "Read the list").click();
  await button(laptop, "That's right").click();
  await button(laptop, "Use this list").click();
  await laptop.getByRole("group", { name: "Words in the match" }).getByLabel("3", { exact: true }).check();
  await button(laptop, "Play this instead").click();
  await screen.goto(`${server.url}/r/${code}/screen`);
  for (const page of [ben, cy]) await page.goto(`${server.url}/r/${code}`);
  await expect(screen.getByText("2 people are here.")).toBeVisible();
  await expect(ben.getByText("You're in. Ada will start the game.")).toBeVisible();
  await button(laptop, "Start playing").click();
  await button(laptop, "Surprise us all").click();

  await button(laptop, "Pause").click();
  for (const page of [laptop, ben, screen]) await expect(stage(page)).toContainText("Paused");
  await voteForWord(ben, "Wendy Darling");
  await expect(card(screen, "Votes so far")).toContainText("Some want to guess the word.");
  const tab = await ben.context().newPage();
  await tab.goto(`${server.url}/r/${code}`);
  await expect(prompt(tab)).toContainText("Your vote: a whole word.");
  await tab.close();
  server.clock.skip(60_000);
  await button(laptop, "Resume").click();
  await button(laptop, "Close the vote").click();
  await expect(stage(screen)).toContainText("1 wrong word");
  expect(await screen.content()).not.toMatch(/wendy|out of time/i);
  await voteForWord(ben, "Peter Pan");
  await voteForWord(cy, "peter-pan");
  await expect(bars(screen, "Votes so far")).toHaveText([/a whole word 2$/]);
  await button(laptop, "Close the vote").click();
  await expectScore(screen, 0, 1);

  await setWord(laptop, "kiwi");
  await button(laptop, "Next word").click();
  await button(laptop, "Yes, show it").click();
  await expect(stage(screen)).toContainText("Skipped, so nobody scores.");
  await expectScore(screen, 0, 1);

  await fromMenu(laptop, "Room settings");
  await laptop.getByRole("switch", { name: "Lock the room" }).click();
  await expect(heading(screen, "Watch on your phone")).toBeVisible();
  await late.goto(`${server.url}/r/${code}`);
  await expect(late.getByText("The host locked this room before you came.")).toBeVisible();

  const link = await (
    await laptop.request.post(`${server.url}/api/me/link`, { headers: await bearerOf(laptop, server.url) })
  ).json();
  await laptop.close();
  for (const page of [screen, cy]) await expect(stage(page)).toContainText("Ada is away.");
  await phone.goto(server.url);
  await enterCode(phone, link.code);
  await button(phone, /^Yes/).click();
  await card(phone, "Your rooms").getByRole("link").first().click();
  await expect(stage(screen)).not.toContainText("is away");

  // The pasted list stays, though this device never had it chosen.
  await fromHostBar(phone, "Game", "Start the match");
  await expectScore(screen, 0, 0);
  await button(phone, "Surprise us all").click();
  await key(cy, "z").click();
  await expect(stage(phone)).toContainText("1 person has voted.");
  await fromMenu(phone, "Leave the room");
  await expect(phone.getByText("The game ends for everyone")).toBeVisible();
  await button(phone, "Yes, leave").click();
  await expect(ben.getByText("Ada has ended the game.")).toBeVisible();
  await screen.reload();
  await expect(prompt(screen)).toHaveText("Thanks for playing!");
  for (const page of [screen, ben]) await expect(announced(page)).toContainText("The word was peter pan.");
  await expectScore(screen, 0, 0);
});

test("an evening: a name chosen again, the host's page closed, a take-over and the podium", async ({
  server,
  visitor,
}) => {
  const [ada, ben, cy, screen] = await Promise.all([PHONE, SMALL_PHONE, SMALL_PHONE, TV].map(visitor));
  const code = await startGroup(ada, server.url, /^Winner stays on/);
  await screen.goto(`${server.url}/r/${code}/screen`);
  for (const [page, name] of [
    [ben, "Ben"],
    [cy, "evil.com"],
  ]) {
    await page.goto(`${server.url}/r/${code}`);
    await page.getByLabel("Your name").fill(name);
    await button(page, /^Join the/).click();
    await expect(page.getByText("Ada is the host.")).toBeVisible();
  }
  await expect(line(screen)).toHaveText(["Ben", "Player 4"]);
  await button(cy, "Choose another name").click();
  await cy.getByLabel("Your name").fill(LONG_NAME);
  await button(cy, "Use this name").click();
  await expect(line(screen)).toHaveText(["Ben", LONG_NAME]);
  await button(ada, "Start playing").click();
  await button(ada, "Pause").click();
  await fromMenu(ada, "Resign", "Yes, resign");
  await expect(prompt(ben)).toHaveText(`${LONG_NAME} is next`);
  for (const page of [ben, screen]) await expectWholeNames(page);
  await ada.close();

  await expect(screen.getByText("Ada is the host, and is away.")).toBeVisible();
  await expect(cy.getByText(/You can take over in/)).toBeVisible();
  server.clock.skip(60_000);
  await cy.reload();
  await button(cy, "Take over as host").click();
  await button(cy, "Yes, take over").click();
  await expect(screen.getByText(`${LONG_NAME} is the host.`)).toBeVisible();
  await button(cy, "Resume").click();
  await expect(screen.getByRole("timer")).toBeVisible();
  server.clock.skip(6_000);
  await expect(prompt(cy)).toHaveText("Your turn: pick a throw");
  await fromMenu(ben, "Resign", "Yes, resign");
  await expect(heading(screen, `${LONG_NAME} wins!`)).toBeVisible();
  await expectWholeNames(screen);
  await fromHostBar(cy, "Finish", "Show the podium");
  for (const page of [screen, ben, cy]) {
    await expect(heading(page, "It's a tie at the top!")).toBeVisible();
    await expectWholeNames(page);
  }
});
