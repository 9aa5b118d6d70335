import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { challengesAt } from "../../client/challenges.ts";
import { DAY_MS } from "../../shared/time.ts";
import { button, card, deviceOf, enterCode, guess, heading, stage } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

const link = (page, name) => page.getByRole("link", { name });
const strip = (page) => page.locator(".solo-strip");

async function start(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Start").click();
}

test("a teacher sets a challenge, a pupil plays it over days, and the results fill in", async ({
  page: teacher,
  visitor,
  server,
}) => {
  await teacher.goto(`${server.url}/lists`);
  // One set of letters solves any of them.
  await teacher.getByLabel("Words, one on each line").fill("listen\nsilent\ntinsel");
  await button(teacher, "Read the list").click();
  await button(teacher, "Set a challenge").click();
  await teacher.getByLabel("Title that players see").fill("<b>Week 3</b>");
  await teacher.getByRole("group", { name: "Attempts" }).getByLabel("3").check();
  await teacher.getByLabel("Balloons").check();
  await button(teacher, "Get the code").dblclick();
  const shared = await teacher.getByRole("textbox", { name: "Link to the challenge" }).inputValue();
  const code = new URL(shared).pathname.slice(-6);
  expect(await teacher.locator("body").innerHTML()).not.toMatch(/listen|silent|tinsel/);
  await link(teacher, "See the results").click();
  await expect(teacher.getByText("Nobody has started yet")).toBeVisible();

  const pupil = await visitor();
  await pupil.goto(`${server.url}/c/${code.slice(0, 4)}`);
  await expect(heading(pupil, "No such challenge")).toBeVisible();
  await pupil.goto(server.url);
  await enterCode(pupil, `${server.url}/c/${code}`);
  await expect(heading(pupil, "<b>Week 3</b>")).toBeVisible();
  await pupil.goto(server.url);
  await enterCode(pupil, code.toLowerCase());
  await expect(heading(pupil, "<b>Week 3</b>")).toBeVisible();
  await start(pupil, "=Ada");
  await expect(strip(pupil)).toContainText("Word 1 of 3");
  await expect(button(pupil, "Show the gallows instead")).toBeVisible();
  await guess(pupil, "abc");
  await expect(stage(pupil)).toContainText("Not this time");
  await button(pupil, "Next word").click();
  await guess(pupil, "a");
  await expect(stage(pupil)).toContainText("2 attempts left");
  await pupil.reload();
  await guess(pupil, "listen");
  await expect(card(teacher, "Players").getByRole("row").last()).toHaveText("=Ada1 so far1 word to go✗3✓1");
  await expect(card(teacher, "Hardest words first").getByRole("listitem").first()).toContainText(
    "Solved by 0 of 1Common wrong letters a ×1 b ×1 c ×1",
  );
  const hardest = await teacher.locator(".hardest b").first().innerText();

  await button(pupil, "Stop for now").click();
  await link(pupil, "Parlour").click();
  server.clock.skip(8 * DAY_MS);
  await card(pupil, "Your rooms").getByText("=Ada has played 2 of 3").click();
  await expect(strip(pupil)).toHaveText("Word 3 of 3 Solved: 1");
  await guess(pupil, "listen");
  await button(pupil, "See how you did").click();
  await expect(pupil.getByText("2 out of 3")).toBeVisible();
  await expect(pupil.locator(".word-chips")).toHaveText(hardest);

  await button(teacher, "Correct it").click();
  await button(teacher, "Add a word").click();
  await teacher.keyboard.type("enlist");
  for (const name of ["See what will change", "Save the correction"]) await button(teacher, name).click();
  await expect(teacher.getByText("4 words · 0 of 1 have finished")).toBeVisible();
  await pupil.reload();
  for (const name of ["I'm =Ada", "Carry on", "Next word"]) await button(pupil, name).click();
  await expect(strip(pupil)).toContainText("Word 4 of 4");

  const download = teacher.waitForEvent("download");
  for (const name of ["More", "Download CSV", "Close"]) await button(teacher, name).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain(`"'=Ada",2,3,`);
  await button(teacher, "Delete players").click();
  await teacher.getByRole("checkbox", { name: "=Ada" }).check();
  for (const name of ["Delete 1 player", "Yes, delete"]) await button(teacher, name).click();
  await expect(pupil.getByText("Your earlier results were deleted")).toBeVisible();

  const given = teacher.waitForResponse("**/key");
  for (const name of ["More", "Private link"]) await button(teacher, name).click();
  const { key } = await (await given).json();
  const elsewhere = await visitor();
  await elsewhere.goto(`${server.url}/c/${code}/results#${key.slice(1)}`);
  await expect(heading(elsewhere, "These results are private")).toBeVisible();
  await elsewhere.goto(`${server.url}/c/${code}/results#${key}`);
  await expect(elsewhere.getByText("4 words", { exact: true })).toBeVisible();
  expect(elsewhere.url()).not.toContain(key);
  for (const name of ["Keep them on this device", "Yes, keep them here"])
    await button(elsewhere, name).click();
  await expect(button(elsewhere, "Keep them on this device")).toBeHidden();
  await link(elsewhere, "All my lists").click();
  await link(elsewhere, "<b>Week 3</b>").click();
  for (const name of ["More", "Delete the challenge", "Yes, delete"]) await button(elsewhere, name).click();
  await expect(heading(teacher, "No such challenge")).toBeVisible();
  await teacher.goto(`${server.url}/lists`);
  await expect(teacher.getByRole("list", { name: "My lists" })).toBeVisible();
  await expect(heading(teacher, "A new list")).toBeVisible();
  await expect(card(teacher, "My challenges")).toBeHidden();
});

test("a challenge of one word, once corrected, does not say that anyone solved the new word", async ({
  page: ada,
  visitor,
  server,
}) => {
  const challenges = challengesAt(server.url, { token: await deviceOf(ada, server.url) });
  const owned = await challenges.create({ title: "A word from Ada", words: [{ word: "lava" }] });
  const ben = await visitor();
  await ben.goto(`${server.url}/r/${owned.code}`);
  await start(ben, "Ben");
  await guess(ben, "elav");
  await button(ben, "See how you did").click();
  await link(ben, "Send a word").click();
  await expect(heading(ben, "Set the first word now")).toBeVisible();

  await challenges.correct(owned, { title: "A word from Ada", words: [{ word: "magma" }] });
  await ada.goto(`${server.url}/lists`);
  await link(ada, /^A word from Ada/).click();
  await expect(card(ada, "Players")).toContainText("Ben");
  await expect(ada.locator("main")).not.toContainText("solved it");
});

test("the private link to the results does not carry a tunnel's address", async ({ visitor, server }) => {
  const page = await visitor({ permissions: ["clipboard-read", "clipboard-write"] });
  const tunnel = "https://plum-otter.trycloudflare.com";
  await page.route("**/api/info", async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), publicUrl: tunnel } }),
  );
  const challenges = challengesAt(server.url, { token: await deviceOf(page, server.url) });
  const { code } = await challenges.create({ title: "Volcanoes", words: [{ word: "lava" }] });
  await page.goto(`${server.url}/c/${code}/share`);
  await expect(page.getByRole("textbox", { name: "Link to the challenge" })).toHaveValue(
    new RegExp(`^${tunnel}/c/`),
  );
  await page.goto(page.url().replace("/share", "/results"));
  for (const name of ["More", "Private link", "Copy link"]) await button(page, name).click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`${page.url()}#`);
});
