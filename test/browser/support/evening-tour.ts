import { expect } from "@playwright/test";
import { button, card, fromMenu, playRound, RPS, stage } from "./actions.ts";
import { dailyTour } from "./daily-tour.ts";

export const EVENING_TOURS = {
  "the daily word and your rooms": dailyTour,

  async "an evening"({ page, match, server, remote }, look) {
    const { ben, code } = await match({ game: "rps", options: { target: 1 } });
    await playRound(page, ben, "Rock", "scissors");
    await button(page, "Options").click();
    await expect(button(page, "Offer this match")).toBeVisible();
    await look("next match");
    await button(page, "Close").click();
    await ben.propose("hangman", { turnSeconds: 600 });
    await ben.chat("Hangman now?");
    await expect(button(page, /^Yes, play Hangman/)).toBeVisible();
    await look("offer");
    await button(page, /^Yes, play Hangman/).click();
    await card(page, "Matches so far").getByText(RPS).click();
    await expect(page.locator(".evening .rounds li")).toHaveCount(1);
    ben.close();
    await expect(stage(page)).toContainText("Ben is away");
    server.clock.skip(31_000);
    await remote().watch(code);
    await expect(button(page, "Invite someone else")).toBeVisible();
    await look("friend gone");
    await remote(ben.token).watch(code);
    await expect(page.locator(".absence")).toBeHidden();
    await fromMenu(page, "Remove Ben", "Yes, remove");
    await expect(button(page, "Lock with a new link")).toBeVisible();
    await look("removed");
  },

  async "a game over days"({ page, match, server, remote }, look) {
    const { ben, code } = await match();
    await playRound(page, ben, "Rock", "scissors");
    await button(page, "Rock").click();
    await expect.poll(() => ben.state.room.view.thrown[0]).toBe(true);
    ben.close();
    server.clock.skip(4 * 24 * 3_600_000);
    await expect(button(page, "Claim the win")).toBeVisible();
    await look("waiting for days");
    const back = remote(ben.token);
    await back.watch(code);
    await page.goto("about:blank");
    await expect.poll(() => back.state.room.seats[0].online).toBe(false);
    await back.move({ throw: "paper" });
    await back.chat("Sorry, I was on holiday");
    await page.goto(`${server.url}/r/${code}`);
    await expect(button(page, "Carry on")).toBeVisible();
    await look("what was missed");
  },
};
