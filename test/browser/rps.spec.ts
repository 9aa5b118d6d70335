import { expect } from "@playwright/test";
import { button, playRound, stage } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

test("the stage shows a reveal or who is choosing, never both, and whoever resigns loses the glow", async ({
  page,
  match,
}) => {
  const { ben } = await match();
  const tags = page.locator(".readiness .tag");
  await expect(tags).toHaveText(["Choosing…", "Choosing…"]);
  await playRound(page, ben, "Rock", "paper");
  await expect(stage(page)).toContainText("Ben wins the round");
  await expect(tags).toHaveCount(0);

  await ben.move({ throw: "paper" });
  await expect(tags).toHaveText(["Choosing…", "Ready"]);
  await expect(page.locator(".duel.idle")).toBeVisible();
  await expect(page.locator(".headline")).toHaveText("Ready…Last round: Paper beats rock.");

  await button(page, "Rock").click();
  const glowing = page.locator(".side[data-won=true]");
  await expect(glowing).toHaveAttribute("data-seat", "1");
  await ben.resign();
  await expect(glowing).toHaveAttribute("data-seat", "0");
  await expect(page.locator(".duel.idle")).toBeVisible();
});

test("a round that both miss is replayed, and a missed throw shows a clock and no hand", async ({
  page,
  match,
}) => {
  const { ben } = await match({ game: "rps", options: { target: 1, turnSeconds: 5 } });
  await expect(stage(page)).toContainText(
    "The round starts again. If nobody throws this time, the match stops.",
  );
  await ben.move({ throw: "rock" });
  await expect(page.locator(".outcome")).toContainText("You ran out of time.");
  await expect(page.locator(".duel [data-seat='0'] .alarm-clock")).toBeVisible();
  await expect(page.locator(".duel .hand")).toHaveCount(1);
  await expect(page.locator(".rounds .hand")).toHaveCount(1);
});
