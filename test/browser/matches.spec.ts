import { expect } from "@playwright/test";
import { button, expectScore, guess, key, prompt, RPS, setWord, stage } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { bothThrow, threePages } from "./support/matches.ts";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const CAN_COPY = { permissions: ["clipboard-read", "clipboard-write"] };

test("two friends play rock-paper-scissors to five before a spectator, through a reload", async ({
  visitor,
  server,
}) => {
  const { ada, ben, cleo, link } = await threePages(visitor, server.url, RPS, CAN_COPY);
  await expect(ada.locator(".audience")).toHaveAccessibleName("1 watching");
  await bothThrow(ada, "Rock", ben, "Paper");
  await expect(stage(cleo)).toContainText("Ben wins the roundPaper beats rock");

  await button(ada, "Scissors").click();
  await expect(prompt(ada)).toHaveText("Waiting for Ben");
  await expect(ada).not.toHaveTitle(/Your turn/);
  await expect(ben).toHaveTitle(/Your turn/);
  await ada.reload();
  await expect(button(ada, "Scissors")).toHaveAttribute("aria-pressed", "true");
  await expectScore(ada, 0, 1);
  await button(ben, "Paper").click();
  for (let round = 0; round < 4; round++) await bothThrow(ada, "Rock", ben, "Scissors");

  await expect(stage(ada)).toContainText("You win! Final score 5–1");
  await expect(stage(ben)).toContainText("Ada wins Final score 5–1");
  await expect(stage(cleo)).toContainText("Ada wins!");
  await expect(cleo.locator(".rounds li")).toHaveCount(6);
  await button(ada, "Copy result").click();
  await expect(button(ada, "Copied")).toBeVisible();
  expect(await clipboard(ada)).toBe(
    `Parlour: ${RPS}\nAda 5–1 Ben\n✊✌️✊✊✊✊ Ada\n✋✋✌️✌️✌️✌️ Ben\nAda wins!\n${link}/watch?match=1`,
  );

  await button(ben, "Rematch").click();
  await expect(prompt(ada)).toHaveText("Ben wants a rematch");
  await button(ada, "Accept the rematch").click();
  await expectScore(cleo, 0, 0);
  await expect(ben.locator(".standing")).toContainText("Matches 0–1");
});

test("two friends play Hangman before a spectator, through a reload in each phase", async ({
  visitor,
  server,
}) => {
  const { ada, ben, cleo } = await threePages(visitor, server.url, "Hangman");
  await ada.reload();
  await expect(prompt(ben)).toHaveText("Ada is choosing a word");
  await setWord(ada, "Star fruit", "It has five points");
  await guess(ben, "tz");
  await expect(
    cleo.getByRole("img", { name: /^blank, t, blank, blank, space, (blank, ){4}t$/ }),
  ).toBeVisible();
  await ben.reload();
  await expect(key(ben, "z")).toHaveAccessibleName("z, wrong");
  await expect(stage(ben)).toContainText("Hint: It has five points");
  await button(ben, "Whole word").click();
  await ben.getByLabel("The whole word").fill("STARFRUIT");
  await button(ben, "Guess").click();
  await expectScore(cleo, 0, 5);
  await expect(ada.getByRole("img", { name: "Star fruit" })).toBeVisible();

  await setWord(ben, "plum");
  await expect(stage(ada)).toContainText("Last word: Star fruit · Ben solved it: 5 points.");
  await guess(ada, "abcdef");
  await expect(stage(ada)).toContainText("You ran out of attempts");
  await setWord(ada, "fig");
  await guess(ben, "abcdefig");
  await setWord(ben, "pear");
  await guess(ada, "xpear");

  await expect(stage(cleo)).toContainText("Ben wins! Final score 6–5");
  await ben.reload();
  await expect(stage(ben)).toContainText("You win!");
  await expect(ben.locator(".words b")).toHaveText(["pear", "fig", "plum", "Star fruit"]);
});
