import { createHash } from "node:crypto";
import { expect } from "@playwright/test";
import { button, playRound, stage } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { tapWire } from "./support/matches.ts";

test("the computer's seal is checked quietly, and a reveal that does not fit it raises an alarm", async ({
  page,
  match,
}) => {
  const wire = await tapWire(page);
  await match({ game: "rps", bot: "hard" });
  await expect(button(page, "The computer has chosen")).toBeVisible();
  await button(page, "Rock").click();
  await expect(page.locator(".rounds li")).toHaveCount(1);
  await button(page, "The computer has chosen").click();
  await expect(page.getByText("The last round was checked, and it was fair.")).toBeVisible();
  await expect(page.getByText("SHA-256")).toBeHidden();
  await page.getByText("How does this work?").click();
  const [seal, salt, choice, nextSeal] = await page.locator("samp").allInnerTexts();
  expect(createHash("sha256").update(`${salt}:${choice}`).digest("hex")).toBe(seal);
  expect(nextSeal).not.toBe(seal);
  await button(page, "Close").click();
  await expect(page.locator(".alarm")).toBeHidden();

  const swapThrow = (_, before, thrown) => before + (thrown === "paper" ? "rock" : "paper");
  wire.rewrite = (frame) => frame.replace(/("throws":\["\w+",")(\w+)/, swapThrow);
  await button(page, "Rock").click();
  await expect(page.getByRole("alert").filter({ hasText: "The computer changed its choice" })).toBeVisible();
});

test("after a match a player sees their habit, gathered across rematches", async ({ page, match }) => {
  await page.clock.install();
  const { ben } = await match({ game: "rps", options: { target: 4 } });
  const loseWithRock = async () => {
    for (let round = 0; round < 4; round++) {
      await playRound(page, ben, "Rock", "paper");
      await page.clock.runFor(400);
    }
    await expect(stage(page)).toContainText("Ben wins Final score");
  };
  await loseWithRock();
  await expect(page.locator(".row-names b")).toHaveText(["You", "Ben"]);
  await expect(page.locator(".habits")).toContainText("too soon to tell");
  await ben.rematch();
  await button(page, "Accept the rematch").click();
  await loseWithRock();
  await expect(page.locator(".habits")).toContainText(
    "In your matches here, you picked rock 8 times out of 8",
  );
  await expect(page.getByRole("row", { name: "Rock 8" })).toBeVisible();
});
