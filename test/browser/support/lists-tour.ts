import { expect } from "@playwright/test";
import { button, guess, heading, practiceLink, stage } from "./actions.ts";

export async function listsTour({ page, server }, look) {
  await page.goto(`${server.url}/lists`);
  await button(page, "Read the list").click();
  await expect(page.locator(".banner")).toBeVisible();
  await look("list form");
  await page
    .getByLabel("Words, one on each line")
    .fill("volcano~it erupts\nglacier~a river of ice\nGlacier~again\nx~short\ncoral reef~under the sea");
  await button(page, "Read the list").click();
  await button(page, "See how each line was read").click();
  await expect(heading(page, "Have we read this right?")).toBeVisible();
  await look("questions about a list");
  await button(page, "That's right").click();
  await expect(page.locator(".word-row")).toHaveCount(4);
  await look("a list");
  await button(page, "Set a challenge").click();
  await expect(page.getByText("1 row can't be played, and will be left out.")).toBeVisible();
  await look("setting a challenge");
  await button(page, "Get the code").click();
  await expect(page.locator(".handout")).toBeVisible();
  await page.goto(`${server.url}/lists`);
  await expect(page.locator(".saved")).toHaveCount(2);
  await look("my lists");
  await page.goto(await practiceLink(server, "Earth", "volcano\nglacier\ncoral reef"));
  await expect(heading(page, "Word practice")).toBeVisible();
  await look("practice");
  await button(page, "Start practising").click();
  await expect(page.locator(".keyboard")).toBeVisible();
  await guess(page, "ctl");
  await expect(stage(page)).toContainText("5 attempts left");
  await look("solo");
  await page.goto(await practiceLink(server, "Earth", "lava"));
  await button(page, "Start practising").click();
  await guess(page, "lav");
  await expect(page.locator(".finale .afterwards:not([inert])")).toBeVisible();
  await look("a practice's finale");
  await page.goto(`${server.url}/together`);
  await button(page, "Start").click();
  await expect(heading(page, "Pass it to")).toBeVisible();
  await look("a hand-over");
}
