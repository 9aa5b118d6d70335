import { expect } from "@playwright/test";
import { readSheet } from "read-excel-file/node";
import { challengesAt } from "../../client/challenges.ts";
import { DAY_MS } from "../../shared/time.ts";
import { workbook } from "../words/workbook.ts";
import { button, card, enterCode, guess, heading, key, setWord, stage } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

// One set of letters solves any of them.
const WORDS = ["listen", "silent", "tinsel"];
const ANY_WORD = new RegExp(WORDS.join("|"));
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };

const link = (page, name) => page.getByRole("link", { name });
const strip = (page) => page.locator(".solo-strip");
const rows = (page) => card(page, "Players").locator("tbody tr");

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function start(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Start");
}

/** Plays a word for each set of letters. */
async function play(page, ...tries) {
  for (const [index, letters] of tries.entries()) {
    if (index > 0) await press(page, "Next word");
    await guess(page, letters);
  }
}

/** Headless browsers have no voices, so the page gets an English one that notes what it says. */
function addVoice() {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
  speechSynthesis.speak = ({ text, lang }) => window.spoken.push([text, lang]);
}

test("a teacher's week: a workbook, the whiteboard, a shared tablet, home, closing and the marks", async ({
  page: teacher,
  visitor,
  server,
}) => {
  test.slow();
  await test.step("Monday: a workbook becomes a list, and the class plays it on the whiteboard", async () => {
    await teacher.goto(server.url);
    await link(teacher, /Teachers:/).click();
    const buffer = Buffer.from(workbook({ Words: [["Word"], ...WORDS.map((word) => [word])] }));
    await teacher
      .getByLabel("Upload a file")
      .setInputFiles({ name: "Week 3.xlsx", mimeType: "application/zip", buffer });
    await press(teacher, "Play on this screen");
    await play(teacher, "listen", "abcdfg");
    await expect(strip(teacher)).toHaveText("Word 2 of 3 Solved: 1");
    await teacher.reload();
    await press(teacher, "Next word");
    await guess(teacher, "listen");
    await expect(heading(teacher, "That's all! You solved 2 of 3.")).toBeVisible();
    for (const word of WORDS) await expect(teacher.locator(".finale")).toContainText(word);
    await teacher.goBack();
  });

  await press(teacher, "Set a challenge");
  await teacher.getByRole("group", { name: "Attempts" }).getByLabel("3").check();
  await press(teacher, "Get the code");
  const field = teacher.getByRole("textbox", { name: "Link to the challenge" });
  await expect(field).toHaveValue(/pass=/);
  const homework = await field.inputValue();
  await link(teacher, "See the results").click();

  const tablet = await visitor({ viewport: { width: 820, height: 1100 } });
  await tablet.addInitScript(addVoice);
  const expectNobodysWork = async () => {
    await expect(heading(tablet, "Who is playing?")).toBeVisible();
    await expect(tablet.getByLabel("Your name")).toHaveValue("");
    expect(await tablet.locator("main").innerText()).not.toMatch(new RegExp(`${ANY_WORD.source}|out of`));
  };
  const pickUp = await test.step("Tuesday: three pupils share a tablet", async () => {
    await tablet.goto(homework);
    await start(tablet, "Sam");
    await play(tablet, "abc", "listen", "listen");
    await press(tablet, "See how you did");
    await expect(tablet.getByText("2 out of 3")).toBeVisible();
    const missed = await tablet.locator(".word-chips").innerText();
    await press(tablet, `Hear “${missed}”`, "Practise these");
    expect(await tablet.evaluate(() => window.spoken)).toEqual([[missed, "en-GB"]]);
    await guess(tablet, "listen");
    await expect(tablet.locator(".finale")).toContainText(`You solved 1 of 1.✓ ${missed}`);

    await tablet.goto(homework);
    await expectNobodysWork();
    await start(tablet, "sam");
    await expect(tablet.getByRole("alert")).toContainText("Someone called sam has started already");
    await press(tablet, "That was me: carry on");
    await tablet.getByLabel("Your pick-up code").fill("CCCC CCCC");
    await press(tablet, "Carry on");
    await expect(tablet.getByRole("alert")).toContainText("That pick-up code isn't right");
    await press(tablet, "Back");
    await start(tablet, "Sam B");
    await play(tablet, "listen", "ab");
    await press(tablet, "Challenge menu", "Stop for now");
    await expect(tablet.getByText("Sam B has played 1 of 3.")).toBeVisible();
    const code = await tablet.locator(".pick-up b").innerText();

    await press(tablet, "Next player");
    await expectNobodysWork();
    await expect(tablet.getByRole("button", { name: /^I'm/ })).toHaveCount(2);
    await start(tablet, "sh1t head");
    await expect(tablet.getByRole("alert")).toContainText("Choose another");
    await start(tablet, "=Zoë");
    await press(tablet, "Challenge menu", "Give up this word", "Yes, give up", "Next word");
    await expect(strip(tablet)).toContainText("Word 2 of 3");
    return code;
  });

  await test.step("Eight days on, one finishes at home", async () => {
    server.clock.skip(8 * DAY_MS);
    const home = await visitor(PHONE);
    await home.goto(server.url);
    await enterCode(home, homework);
    await press(home, "I have a pick-up code");
    expect((await home.context().cookies()).map(({ value }) => value)).toContain(homework.split("pass=")[1]);
    await home.getByLabel("Your pick-up code").fill(pickUp.toLowerCase());
    await press(home, "Carry on");
    await expect(stage(home)).toContainText("1 attempt left");
    await play(home, "listen", "listen");
    await press(home, "See how you did");
    await expect(home.getByText("Every word solved. Well done, Sam B!")).toBeVisible();
  });

  await test.step("The homework is closed", async () => {
    await tablet.goto(homework);
    await press(tablet, "I'm =Zoë", "Carry on");
    await expect(key(tablet, "a")).toBeVisible();
    await press(teacher, "Close it", "Close it now");
    await expect(
      teacher.getByText("3 words · 2 of 3 have finished · This challenge is closed."),
    ).toBeVisible();
    await guess(tablet, "a");
    await expect(tablet.getByText("=Zoë has played 1 of 3. This challenge is closed.")).toBeVisible();
    await expect(tablet.locator(".word-chips")).toHaveText(ANY_WORD);
    await tablet.goto(server.url);
    await link(tablet, /=Zoë has played/).click();
    await expect(tablet.getByText("This challenge is closed.")).toBeVisible();
    await expect(tablet.locator(".word-chips, .pick-up")).toHaveCount(0);
  });

  await test.step("The marks are read on the teacher's other computer", async () => {
    const given = teacher.waitForResponse("**/key");
    await press(teacher, "More", "Private link");
    const laptop = await visitor();
    await laptop.goto(`${homework.split("?")[0]}/results#${(await (await given).json()).key}`);
    await expect(rows(laptop)).toHaveText([
      /^=Zoë0 so far2 words to go.*⚑/,
      /^Sam2 of 3\w.*✗3/,
      /^Sam B3 of 3\w.*✓2/,
    ]);
    await press(laptop, "Sam B");
    await expect(laptop.locator(".pick-up b")).toHaveText(pickUp);
    await press(laptop, "Close");

    const download = laptop.waitForEvent("download");
    await press(laptop, "Download for Excel");
    const sheet = await readSheet(await (await download).path());
    expect(sheet.map((row) => [...row.slice(0, 3), row[4] instanceof Date])).toEqual([
      ["Name", "Solved", "Played", false],
      ["Sam", 2, 3, true],
      ["Sam B", 3, 3, true],
      ["=Zoë", 0, 1, false],
    ]);
    await press(laptop, "More", "New list from these", /^The hardest/);
    await expect(heading(laptop, "Hardest of Week 3")).toBeVisible();
  });
});

test("a tap on another pupil's name shows none of their words, finished or not", async ({ page, server }) => {
  const words = WORDS.map((word) => ({ word }));
  const { code } = await challengesAt(server.url).create({
    title: "Week 3",
    words,
    options: { attempts: 3 },
  });
  const nextPupilTaps = async (...names) => {
    await page.goto(server.url);
    await page.goto(`${server.url}/c/${code}`);
    await press(page, ...names);
  };
  const expectNoWords = async () => expect(await page.locator("main").textContent()).not.toMatch(ANY_WORD);
  await page.goto(`${server.url}/c/${code}`);
  await start(page, "Sam");
  await guess(page, "abc");
  await expect(card(page, "Your controls")).toContainText("Next word");
  const pickUp = await page.locator(".pick-up b").innerText();

  await nextPupilTaps("I'm Sam", "Carry on");
  await expect(button(page, "Next word")).toBeVisible();
  await expectNoWords();
  await press(page, "Next word");
  await guess(page, "listen");
  await expect(page.locator(".words li")).toHaveText([/solved/i]);
  await press(page, "Next word");
  await guess(page, "listen");
  await press(page, "See how you did");
  await expect(page.getByText("2 out of 3")).toBeVisible();

  await nextPupilTaps("I'm Sam");
  await page.getByLabel("Your pick-up code").fill(pickUp);
  await expectNoWords();
  await press(page, "Carry on", "See how you did");
  await expect(page.getByText("2 out of 3")).toBeVisible();
});

test("a correction says whose marks it touches, and offers a new challenge when most words differ", async ({
  page,
  server,
  remote,
}) => {
  const api = challengesAt(server.url);
  const owned = await api.create({ title: "Week 3", words: [{ word: "lava" }] });
  const ada = remote();
  await ada.create({ game: "hangman", challenge: owned.code, name: "Ada" });
  await ada.move({ guess: "lava" });
  await page.goto(`${server.url}/c/${owned.code}/results#${owned.key}`);

  await press(page, "Close it");
  await page.getByLabel("Or have it open until").fill("2099-01-09T15:00");
  await press(page, "Set the time");
  await expect(page.getByRole("status").first()).toContainText("It closes on Fri, Jan 9, 3:00");

  await press(page, "Correct it");
  await page.getByRole("dialog").getByRole("textbox", { name: /^Word/ }).first().fill("magma");
  await press(page, "See what will change");
  await expect(page.getByRole("dialog")).toContainText(
    "No longer counted: “lava”.New for everyone to play: “magma”.",
  );
  await expect(page.getByRole("dialog")).toContainText("Ada: 1 of 1 → 0 of 1, with more to play");
  await press(page, "Set a new challenge instead");
  await expect(page.locator(".handout")).toBeVisible();
  expect(page.url()).not.toContain(owned.code);
  expect((await api.results(owned)).words).toEqual([{ word: "lava" }]);
});

test("the results of 30 pupils and 20 words fit a phone and a printed page, and several are deleted at once", async ({
  visitor,
  server,
  remote,
}) => {
  const words =
    "glacier volcano canyon estuary peninsula plateau tributary archipelago delta erosion sediment meander lagoon tundra savannah equator latitude monsoon earthquake reservoir".split(
      " ",
    );
  const owned = await challengesAt(server.url).create({
    title: "Landforms",
    words: words.map((word) => ({ word })),
    options: { attempts: 2 },
  });
  const takePart = async (_, number) => {
    const pupil = remote();
    await pupil.create({
      game: "hangman",
      challenge: owned.code,
      name: `${["Maximiliana", "Jo", "Sam"][number % 3]} ${number + 1}`,
    });
    for (let done = 0; done < (number < 25 ? 20 : 7); done++) {
      if (done > 0) await pupil.rematch();
      const likely = words.filter(({ length }) => length === pupil.state.room.view.masked.length);
      for (const guess of [...likely, "z"].slice(0, 2))
        if (pupil.state.room.status === "playing") await pupil.move({ guess });
    }
  };
  await Promise.all(Array.from({ length: 30 }, takePart));

  const page = await visitor(PHONE);
  await page.goto(`${server.url}/c/${owned.code}/results#${owned.key}`);
  await expect(page.getByText("20 words · 25 of 30 have finished")).toBeVisible();
  const rightOf = async (locator) =>
    await locator.evaluate((element) => element.getBoundingClientRect().right);
  // The name, the mark and whether it is final need no scrolling sideways.
  expect(await rightOf(rows(page).first().locator("td").nth(1))).toBeLessThanOrEqual(
    await rightOf(page.locator(".mark-book")),
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

  // A4 with margins of a centimetre.
  const sheet = { width: 718, height: 1047 };
  await page.setViewportSize(sheet);
  await page.emulateMedia({ media: "print" });
  const table = await page.locator(".mark-book table").boundingBox();
  expect(table.x + table.width).toBeLessThanOrEqual(sheet.width);
  expect(table.y + table.height).toBeLessThanOrEqual(sheet.height);
  await page.emulateMedia({ media: "screen" });

  await press(page, "Delete players");
  for (const name of ["Jo 2", "Sam 30"]) await page.getByRole("checkbox", { name, exact: true }).check();
  await press(page, "Delete 2 players", "Yes, delete");
  await expect(page.getByText("24 of 28 have finished")).toBeVisible();
});

test("Spanish words in an English browser ask for their language, and get one keyboard where ç is free", async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/lists`);
  await page.getByLabel("Words, one on each line").fill("niño\nmesa\ncanción");
  await press(page, "Read the list");
  await expect(page.getByText("Which language are these words in?")).toBeVisible();
  await press(page, "Spanish");
  await page.getByRole("switch", { name: "Accents count" }).click();
  await press(page, "Practice link");
  await page.goto(await page.getByRole("textbox", { name: "Practice link" }).inputValue());
  await press(page, "Start practising");
  await expect(page.locator(".keyboard .key")).toHaveCount(33);
  await page.evaluate(() =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ç", bubbles: true })),
  );
  await expect(page.getByText("That letter is not on the keyboard")).toBeVisible();
  await expect(stage(page)).toContainText("6 attempts left");
});

test("two people take turns on one device, and the hand-over hides the word", async ({ page, server }) => {
  await page.goto(server.url);
  await button(page, "Play with a group").click();
  await link(page, "Two on one device").click();
  await page.getByLabel("First player").fill("Ada");
  await page.getByLabel("Second player").fill("Ben");
  await press(page, "Start", "I'm Ada");
  await setWord(page, "lava");
  await expect(heading(page, "Pass it to Ben")).toBeVisible();
  expect(await page.content()).not.toContain("lava");
  await page.reload();
  await press(page, "I'm Ben");
  await guess(page, "l");
  expect(await page.content()).not.toContain("lava");
  await guess(page, "av");
  await expect(page.getByText("Ada, look away while Ben thinks of a word.").first()).toBeVisible();
  await setWord(page, "kiwi");
  await press(page, "I'm Ada");
  await guess(page, "bcdefg");
  await setWord(page, "fig");
  await press(page, "I'm Ben");
  await guess(page, "fig");
  await expect(stage(page)).toContainText("You win!");
  await expect(heading(page, "Word by word")).toBeVisible();
  await expect(page.getByLabel("Message")).toBeHidden();
  await press(page, "Play again");
  await expect(page.getByLabel("Your word or phrase")).toBeVisible();
});
