import { expect } from "@playwright/test";
import {
  button,
  card,
  expectScore,
  fromMenu,
  heading,
  key,
  prompt,
  setWord,
  stage,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { castBallots, queueUp, startGroup } from "./support/group-tour.ts";

const PHONE = { viewport: { width: 390, height: 750 } };
const TV = { viewport: { width: 1280, height: 720 } };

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
  await button(ada, "Game").click();
  await ada.getByRole("group", { name: "Points to win" }).getByLabel("1", { exact: true }).check();
  await button(ada, "Play this instead").click();
  await button(ada, "Big screen").click();
  const path = await ada.getByRole("link", { name: "Open it in a new tab" }).getAttribute("href");
  await button(ada, "Close").click();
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
    await expect(stage(page)).toBeVisible();
  }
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
  await button(ada, "Game").click();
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

  await fromMenu(ada);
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

  await button(ada, "Finish").click();
  await button(ada, "Show the podium").click();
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
  await button(ada, "Voting").click();
  await ada.getByLabel("60").click();
  await button(ada, "Done").click();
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

  await button(ada, "Game").click();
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
