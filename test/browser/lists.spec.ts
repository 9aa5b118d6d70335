import { expect } from "@playwright/test";
import { button, card, chooseOptions, guess, openOptions, stage, startCpuGame } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { tapWire } from "./support/matches.ts";

async function openOwnList(page, server) {
  await page.goto(server.url);
  await openOptions(page, "Hangman");
  await button(page, "Paste or upload your own list").click();
}

const upload = (page, name, buffer) =>
  page.getByLabel("Upload a file").setInputFiles({ name, mimeType: "text/plain", buffer });

test("the chosen list and options make the room, and the guesser sees where the word came from", async ({
  page,
  server,
}) => {
  await page.goto(server.url);
  await openOptions(page, "Hangman");
  await page.getByRole("combobox", { name: "Word list" }).selectOption("animals");
  await button(page, "Done").click();
  await chooseOptions(page, "Hangman", { Attempts: 8, Seconds: 120 });
  await startCpuGame(page, "Hangman", "Hard");
  await expect(stage(page)).toContainText("From the list: Animals");
  await expect(stage(page)).toContainText("8 attempts left");
  await expect(page.getByRole("timer")).toBeVisible();
});

test("an uploaded list shows what was understood, and gives a stuck setter suggestions", async ({
  page,
  server,
  remote,
}) => {
  await openOwnList(page, server);
  await upload(page, "words.xlsx", Buffer.from("PK\x03\x04\x14\0\0\0\x08\0\0\0"));
  await expect(page.locator("dialog .banner")).toContainText("CSV");
  await upload(
    page,
    "Week 3.csv",
    Buffer.from("\ufeffword,hint\r\ncafé,<b>Drinks</b>\r\nCAFÉ,Again\r\nx,Short\r\n", "utf16le"),
  );
  await expect(page.getByText("1 word understood. 1 duplicate dropped. 1 skipped.")).toBeVisible();
  await expect(page.locator(".understood")).toContainText("Line 4 skipped");
  await expect(page.locator(".understood")).toContainText("café (hint: <b>Drinks</b>)");
  await button(page, "Use this list").click();
  await expect(page.getByRole("switch", { name: "Public room" })).toBeHidden();
  await button(page, "Done").click();
  await expect(card(page, "Hangman")).toContainText("Week 3");

  await button(card(page, "Hangman"), "Invite a friend").click();
  await page.waitForURL(/\/r\//);
  await remote().join(page.url().slice(-6));
  await button(page, "Suggest one").click();
  await expect(page.getByLabel("Your word or phrase")).toHaveValue("café");
  await expect(page.getByLabel("Hint")).toHaveValue("<b>Drinks</b>");
});

test("a practice link gives each pupil a solo game with a streak, and never the list", async ({
  page,
  visitor,
  server,
}) => {
  await openOwnList(page, server);
  await page.getByLabel("Words, one on each line").fill("listen\nsilent\ntinsel");
  await button(page, "Read the list").click();
  await expect(page.getByRole("img", { name: "Practice link as a QR code" })).toBeVisible();
  const link = await page.getByRole("textbox", { name: "Practice link" }).inputValue();
  const [pupil, other] = [await visitor(), await visitor()];
  const wire = await tapWire(other);
  for (const one of [pupil, other]) {
    await one.goto(link);
    await button(one, "Start practising").click();
    await expect(stage(one)).toContainText("From the list: My list");
  }
  expect(pupil.url()).not.toBe(other.url());

  for (const streak of [1, 2]) {
    await guess(pupil, "listen");
    await expect(stage(pupil)).toContainText(
      streak === 1 ? "Solved! Well done." : `Solved! That's ${streak} in a row.`,
    );
    await expect(button(pupil, "Seal checked")).toBeVisible();
    await button(pupil, "Next word").click();
    await expect(pupil.locator(".solo-strip")).toHaveText(`Word ${streak + 1} Streak ${streak}`);
  }
  await guess(pupil, "abcdfg");
  await expect(pupil.locator(".solo-strip")).toContainText("Streak 0");
  expect(wire.received.join()).not.toMatch(/listen|silent|tinsel/);
});
