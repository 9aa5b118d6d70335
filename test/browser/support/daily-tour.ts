import { expect } from "@playwright/test";
import { button, card, fromMenu, heading, stage } from "./actions.ts";

export async function dailyTour({ page, server, match }, look) {
  await page.goto(`${server.url}/daily`);
  await expect(stage(page)).toContainText("6 attempts left");
  await look("daily word");
  await fromMenu(page, "Resign", "Yes, resign");
  await expect(page.getByRole("timer")).toBeVisible();
  await look("daily word over");
  await page.goto(`${server.url}/daily`);
  await expect(page.getByText("Not solved this time.")).toBeVisible();
  await look("daily result");

  await match();
  await page.goto(server.url);
  await expect(card(page, "Your rooms")).toContainText("Your move");
  await look("your rooms");
  await button(page, "Your scores and devices").click();
  await expect(heading(page, "You against the computer")).toBeVisible();
  await look("scores");
  await button(page, "Close").click();
  await button(page, "Play anyone").click();
  await look("play anyone");
}
