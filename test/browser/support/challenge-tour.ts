import { expect } from "@playwright/test";
import { challengesAt } from "../../../client/challenges.ts";
import { button, card, guess, heading } from "./actions.ts";

export async function challengeTour({ page, server }, look) {
  const words = [{ word: "listen" }, { word: "silent" }];
  const challenge = { title: "Week 3: same letters", words, options: { attempts: 3 } };
  const { code, key } = await challengesAt(server.url).create(challenge);
  await page.goto(`${server.url}/c/${code}`);
  await page.getByLabel("Your name").fill("Ada");
  await look("a challenge's cover");
  await button(page, "Start").click();
  await guess(page, "abc");
  await button(page, "Next word").click();
  await guess(page, "alisten");
  await expect(page.locator(".afterwards:not([inert])")).toBeVisible();
  await look("a challenge's last word");
  await button(page, "See how you did").click();
  await expect(heading(page, "Words to practise")).toBeVisible();
  await look("a challenge's score");

  await page.goto(`${server.url}/c/${code}/results#${key}`);
  await expect(card(page, "Players")).toBeVisible();
  await look("a challenge's results");
  await button(page, "Correct it").click();
  await look("correcting a challenge");
  await button(page, "Close").click();
  for (const name of ["Close it", "Delete players", "Ada"]) {
    await button(page, name).click();
    await look(`a challenge's results: ${name}`);
    await button(page, "Close").click();
  }
  await page.getByRole("link", { name: "Show the code" }).click();
  await expect(page.locator(".handout")).toBeVisible();
  await look("a challenge's code");
  await page.goto(`${server.url}/send`);
  await button(page, "Set the word").click();
  await expect(page.locator(".banner")).toBeVisible();
  await look("sending a word");
}
