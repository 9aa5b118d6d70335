import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { encode } from "../words/support.ts";
import { workbook } from "../words/workbook.ts";
import {
  button,
  card,
  chooseOptions,
  guess,
  heading,
  openOptions,
  practiceLink,
  stage,
  startCpuGame,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { tapWire } from "./support/matches.ts";

async function paste(page, server, text) {
  await page.goto(`${server.url}/lists`);
  await page.getByLabel("Words, one on each line").fill(text);
  await button(page, "Read the list").click();
}

const cell = (page, name) => page.getByRole("textbox", { name, exact: true });
const column = (page, kind) =>
  page.locator(`.row-${kind}`).evaluateAll((cells) => cells.map(({ value }) => value));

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

test("a list is made and mended from Hangman's options, and gives a stuck setter suggestions", async ({
  page,
  server,
  remote,
}) => {
  await page.goto(server.url);
  await openOptions(page, "Hangman");
  await button(page, "Paste or upload your own list").click();
  await upload(page, "words.xlsx", Buffer.from("PK\x03\x04\x14\0\0\0\x08\0\0\0"));
  await expect(page.locator("dialog .banner")).toContainText("CSV");
  await upload(
    page,
    "Week 3.csv",
    Buffer.from("\ufeffword,hint\r\ncafe,<b>Drinks</b>\r\nCAFE,Again\r\nx,Short\r\n", "utf16le"),
  );
  await expect(page.getByText("1 repeated word was left out.")).toBeVisible();
  await expect(cell(page, "Word 2")).toHaveAccessibleDescription("A word needs at least 2 letters.");
  await button(page, "Use this list").click();
  await expect(page.getByRole("switch", { name: "Public room" })).toBeHidden();
  await button(page, "Edit this list").click();
  await cell(page, "Word 1").fill("café");
  await button(page, "Use this list").click();
  await expect(page.getByRole("combobox", { name: "Word list" }).locator(":checked")).toHaveText(
    "Week 3 (1 word)",
  );
  await button(page, "Done").click();
  await expect(card(page, "Hangman")).toContainText("Week 3");

  await button(card(page, "Hangman"), "Invite a friend").click();
  await page.waitForURL(/\/r\//);
  await remote().join(page.url().slice(-6));
  await button(page, "Suggest one").click();
  await expect(page.getByLabel("Your word or phrase")).toHaveValue("café");
  await expect(page.getByLabel("Hint")).toHaveValue("<b>Drinks</b>");
});

test("a practice link of an upload gives each pupil each word once, and never the list", async ({
  visitor,
  server,
}) => {
  const link = await practiceLink(server, "My list", "listen\nsilent\ntinsel");
  const [pupil, other] = [await visitor(), await visitor()];
  const wire = await tapWire(other);
  for (const one of [pupil, other]) {
    await one.goto(link);
    await button(one, "Start practising").click();
    await expect(stage(one)).toContainText("From the list: My list");
  }
  expect(pupil.url()).not.toBe(other.url());

  for (const solved of [1, 2]) {
    await guess(pupil, "listen");
    await expect(stage(pupil)).toContainText("Solved! Well done.");
    await expect(pupil.locator(".solo-strip")).toHaveText(`Word ${solved} of 3 Solved: ${solved}`);
    await button(pupil, "Next word").click();
    await expect(pupil.locator(".solo-strip")).toHaveText(`Word ${solved + 1} of 3 Solved: ${solved}`);
  }
  await guess(pupil, "abcdfg");
  await expect(heading(pupil, "That's all! You solved 2 of 3.")).toBeVisible();
  expect(wire.received.join()).not.toMatch(/listen|silent|tinsel/);
});

test("a teacher answers the reader's questions, edits the table, and finds the list again", async ({
  page,
  server,
}) => {
  await page.goto(server.url);
  await page.getByRole("link", { name: "My lists" }).click();
  const rows = [
    ["Latín", "Inglés", "Español"],
    ["annus", "year", "año"],
    ["puer", "child", "niño"],
    ["senio", "=6", "6"],
  ];
  await upload(page, "Semana 3.xlsx", workbook({ Hoja: rows }));
  await page.getByLabel("The words are").selectOption({ label: "Español, año, niño…" });
  await page.getByLabel("The hints are").selectOption({ label: "Inglés, year, child…" });
  await expect(page.locator('.read-lines [data-fate="word"] span')).toHaveText(["año year", "niño child"]);
  await button(page, "That's right").click();
  await expect(heading(page, "Semana 3")).toBeVisible();
  expect(await column(page, "word")).toEqual(["año", "niño", "6"]);

  await button(page, "Show the row that can't be played").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("seis\nAÑO");
  await expect(cell(page, "Word 4")).toHaveAccessibleDescription("This word is already in row 1.");
  await cell(page, "Word 4").fill("ano");
  await button(page, "Remove row 1").click();
  await button(page, "Put it back").click();
  await button(page, "Remove row 2").click();
  await page.getByLabel("Name of the list").fill("Repaso");
  await page.getByLabel("Language of the words").selectOption("es");
  await page.getByRole("switch", { name: "Accents count" }).click();

  await page.reload();
  await expect(heading(page, "Repaso")).toBeVisible();
  await expect(page.getByRole("switch", { name: "Accents count" })).toBeChecked();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  const file = readFileSync(await download.path());
  expect(String(file)).toContain(`"seis","'=6"`);
  await button(page, "Delete").click();
  await button(page, "Delete it").click();
  await expect(heading(page, "My lists")).toBeVisible();
  await expect(page.getByRole("link", { name: "Repaso" })).toBeHidden();

  await upload(page, download.suggestedFilename(), file);
  await expect(heading(page, "Repaso")).toBeVisible();
  expect(await column(page, "word")).toEqual(["año", "seis", "ano"]);
  expect(await column(page, "hint")).toEqual(["year", "=6", ""]);
});

const fate = (page, line, name) =>
  page.getByRole("group", { name: line }).getByRole("radio", { name, exact: true });

test("every line is shown with its fate, one tap changes it, and the title names the list", async ({
  page,
  server,
}) => {
  await paste(
    page,
    server,
    "Water\ndelta: the mouth\ngorge: a deep valley\nwith steep sides\nford: a crossing\nbank: the edge\nDELTA: again\nx: sum",
  );
  await expect(page.locator(".read-lines li")).toHaveCount(8);
  await expect(page.locator(".asked span")).toHaveText(["Water", "with steep sides"]);
  await expect(fate(page, /^Water/, "Leave out")).toBeChecked();
  await expect(page.getByRole("group", { name: /^DELTA.*It repeats an earlier word/ })).toBeVisible();
  await fate(page, /^with steep/, "Hint").check();
  await fate(page, /^ford/, "Leave out").check();
  await button(page, "That's right").click();
  await expect(heading(page, "Water")).toBeVisible();
  await expect(page.getByText("Left out: “Water” and “ford: a crossing”.")).toBeVisible();
  expect(await column(page, "hint")).toEqual([
    "the mouth",
    "a deep valley with steep sides",
    "the edge",
    "sum",
  ]);

  await button(page, "See how each line was read").click();
  await fate(page, /^ford/, "Word").check();
  await button(page, "That's right").click();
  await expect(cell(page, "Word 3")).toHaveValue("ford");
});

test("a file that is not Unicode is asked about in its own words", async ({ page, server }) => {
  await page.goto(`${server.url}/lists`);
  await upload(page, "Звери.txt", Buffer.from(encode("кот\nлиса", "windows-1251")));
  await page.getByLabel("The right spelling").selectOption({ label: "кот, лиса" });
  await expect(page.locator(".read-lines b")).toHaveText(["кот", "лиса"]);
  await button(page, "That's right").click();
  await expect(page.getByLabel("Language of the words")).toHaveValue("ru");
});

test("a list is sent once, and again when it is edited", async ({ page, server }) => {
  let uploads = 0;
  page.on("request", (request) => request.url().endsWith("/api/me/lists") && uploads++);
  await paste(page, server, "otter: It swims");
  await expect(heading(page, "My list")).toBeVisible();
  const playAndReturn = async (hint) => {
    await button(page, "Play the computer").click();
    await button(page, /^Normal/).click();
    await expect(stage(page)).toContainText(hint);
    await page.goBack();
    return uploads;
  };
  expect(await playAndReturn("It swims")).toBe(1);
  expect(await playAndReturn("It swims")).toBe(1);
  await cell(page, "Hint 1").fill("It floats");
  expect(await playAndReturn("It floats")).toBe(2);
});

test("a list of 2,000 words is drawn a page at a time, and any word can be found", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/lists`);
  await upload(
    page,
    "Elks.txt",
    Buffer.from(Array.from({ length: 2_000 }, (_, index) => `elk${index}`).join("\n")),
  );
  await expect(page.getByText("This list is full.")).toBeVisible();
  await expect(page.locator(".word-row")).toHaveCount(40);
  await page.getByLabel("Find a word").fill("ELK1999");
  await button(page, "Find").click();
  await expect(cell(page, "Word 2000")).toBeFocused();
  await button(page, "See how each line was read").click();
  await expect(page.locator(".read-lines li")).toHaveCount(40);
});
