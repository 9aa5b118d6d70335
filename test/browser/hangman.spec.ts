import { expect } from "@playwright/test";
import {
  button,
  card,
  guess,
  heading,
  join,
  key,
  moveWhen,
  openOptions,
  prompt,
  setWord,
  stage,
  startCpuGame,
  startGuessing,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { LONGEST_PHRASE } from "./support/tour.ts";

test("a word is refused for its own reason while offline", async ({ page, match }) => {
  const texts = page.waitForResponse(/refusal-texts/);
  await match({ game: "hangman" });
  await (await texts).finished();
  await page.context().setOffline(true);
  await setWord(page, "snake_case");
  await expect(page.locator(".remark")).toContainText("Take out the underscore");
});

test("a match that stops early still says which word it had reached", async ({ page, match }) => {
  const { ben } = await startGuessing(page, match, "plum");
  await ben.resign();
  await expect(heading(page, "You win!")).toBeVisible();
  await expect(page.locator(".match")).toContainText("Word 2 of 4");
});

test("the setter's word is hidden as it is typed, checked, and queried if the dictionary lacks it", async ({
  page,
  match,
}) => {
  const { ben } = await match({ game: "hangman" });
  const field = page.getByLabel("Your word or phrase");
  await expect(field).toHaveCSS("-webkit-text-security", "disc");
  await expect(field).toHaveAttribute("spellcheck", "false");
  await setWord(page, "snake_case");
  await expect(page.locator(".remark")).toContainText("Take out the underscore");
  await setWord(page, "zorblax");
  await expect(page.locator(".remark")).toContainText("Is it spelled right?");
  await expect(field).toHaveCSS("-webkit-text-security", "none");
  await button(page, "Hide the word").click();
  await expect(field).toHaveCSS("-webkit-text-security", "disc");
  expect(ben.state.room.view.phase).toBe("setting");
  await button(page, "Yes, use it").click();
  await expect(prompt(page)).toHaveText("Ben is guessing");
  await expect(page.locator(".blanks")).toHaveText("");
  await button(page, "Show your word").click();
  await expect(page.locator(".blanks")).toHaveText("zorblax");
});

test("a refused whole-word guess costs nothing and stays to be mended; a wrong one costs an attempt", async ({
  page,
  match,
}) => {
  await startGuessing(page, match, "plum");
  await button(page, "Whole word").click();
  const field = page.getByLabel("The whole word");
  await field.fill("слива");
  await field.press("Enter");
  await expect(page.locator(".banners")).toContainText("this word's alphabet");
  await expect(field).toHaveValue("слива");
  await field.fill("a very long wrong guess that fills a line");
  await field.press("Enter");
  await expect(stage(page)).toContainText("5 attempts left");
  await guess(page, "z");
  await expect(page.locator("s.spent")).toHaveText(["a very long wrong guess that fills a line", "z"]);
  await expect(page.locator("s.spent").last()).toBeInViewport({ ratio: 1 });
});

test("an unsent word survives a reload, takes its suggested hint with it, and can be taken back once", async ({
  page,
  match,
  spectator,
}) => {
  const { ben, code } = await match({ game: "hangman", options: { list: "first-words" } });
  const [word, hint] = [page.getByLabel("Your word or phrase"), page.getByLabel("Hint")];
  await button(page, "Suggest one").click();
  await expect(hint).not.toHaveValue("");
  const suggested = await word.inputValue();
  await page.reload();
  await expect(word).toHaveValue(suggested);
  await expect(hint).not.toHaveValue("");
  await word.fill("form");
  await expect(hint).toHaveValue("");

  await setWord(page, "form", "Cows live here");
  await button(page, "Change my word").click();
  await expect(word).toHaveValue("form");
  await expect(stage(await spectator(code))).toContainText("Ada took the word back");
  await setWord(page, "farm");
  await expect(prompt(page)).toHaveText("Ben is guessing");
  await expect(stage(page)).toContainText("Hint: Cows live here");
  await expect(button(page, "Change my word")).toBeHidden();
  await moveWhen(ben, (view) => view.phase === "guessing", { guess: "farm" });
  await ben.move({ word: "plum" });
  await guess(page, "plum");
  await expect(word).toHaveValue("");
});

test("an unsent word is kept as it is typed, without waiting for the next frame", async ({ page, match }) => {
  await page.clock.install();
  await match({ game: "hangman" });
  const word = page.getByLabel("Your word or phrase");
  await expect(word).toBeFocused();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2_000);
  await word.fill("plum");
  await page.reload();
  await page.clock.resume();
  await expect(word).toHaveValue("plum");
});

test.describe("by touch alone on a 320 px screen", () => {
  test.use({
    contextOptions: {
      reducedMotion: "reduce",
      hasTouch: true,
      isMobile: true,
      viewport: { width: 320, height: 568 },
    },
  });

  test("words with accents, digits and other alphabets are won on screen, and show as spelled", async ({
    page,
    match,
  }) => {
    for (const [word, keys] of [
      ["Cre\u0300me piña", "crempina"],
      ["Straße İı 4-ł", "straeil"],
      ["Ёлка й ї", "елкайї"],
      ["Οδός", "οδσ"],
    ]) {
      await startGuessing(page, match, word);
      for (const letter of keys) await key(page, letter).tap();
      await expect(stage(page)).toContainText("You solved it: 6 points");
      await expect(page.locator(".blanks span")).toHaveText(word.normalize("NFC").split(" "));
    }
  });

  test("each language has its own keys, as large as the Latin ones", async ({ page, match }) => {
    const sizes = new Set();
    for (const [options, word, keys] of [
      [{ language: "en" }, "plum", "abcdefghijklmnopqrstuvwxyz"],
      [{ language: "es" }, "año", "abcdefghijklmnñopqrstuvwxyz"],
      [{ language: "de", exact: true }, "süß", "abcdefghijklmnopqrstuvwxyzäöüß"],
      [{ language: "ru", exact: true }, "ёж", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"],
    ]) {
      await startGuessing(page, match, word, options);
      await expect(page.locator(".key")).toHaveText([...keys]);
      const { width, height } = await key(page, word[0]).boundingBox();
      sizes.add(`${Math.round(width)} by ${Math.round(height)}`);
      for (const letter of word) await key(page, letter).tap();
      await expect(stage(page)).toContainText("You solved it: 6 points");
    }
    expect([...sizes]).toHaveLength(1);
  });

  test("a long word keeps to one line, or shows where it goes on", async ({ page, match }) => {
    const lines = () =>
      page.locator(".blanks b").evaluateAll((cells) => new Set(cells.map((cell) => cell.offsetTop)).size);
    await startGuessing(page, match, "misunderstandings");
    await expect.poll(lines).toBe(1);
    await startGuessing(page, match, "Geschwindigkeitsbegrenzung");
    await expect.poll(lines).toBe(2);
    await expect(page.locator(".goes-on")).toHaveCount(1);
  });

  test("every key and blank of the longest words is in sight, upright and on its side", async ({
    page,
    match,
  }) => {
    const hint =
      "A hint that goes on and on, for the whole of the hundred characters that any one hint may ever have.";
    for (const word of [LONGEST_PHRASE, "w".repeat(40), "1-a ".repeat(15)]) {
      await startGuessing(page, match, word, { hint });
      for (const [width, height] of [
        [320, 568],
        [568, 320],
      ]) {
        await page.setViewportSize({ width, height });
        const hidden = () =>
          page.locator(".blanks b, .keyboard button").evaluateAll(
            (cells) =>
              cells.filter((cell) => {
                const { left, right, top, bottom } = cell.getBoundingClientRect();
                return [top + 2, bottom - 2].some(
                  (y) => document.elementFromPoint((left + right) / 2, y) !== cell,
                );
              }).length,
          );
        await expect.poll(hidden, `${word} at ${width} px`).toBe(0);
      }
    }
  });
});

test("each miss adds a part to the gallows or pops a balloon, and a viewer picks their own picture", async ({
  page,
  match,
  spectator,
}) => {
  const { code } = await startGuessing(page, match, "plum", { attempts: 12, picture: "balloons" });
  const onlooker = await spectator(code);
  await button(onlooker, "Show the gallows instead").click();
  const [balloons, parts] = [page.locator(".balloon"), onlooker.locator(".gallows [data-drawn=true]")];
  await expect(balloons).toHaveCount(12);
  await expect(onlooker.locator(".gallows [data-drawn=false]")).toHaveCount(12);
  await guess(page, "abpc");
  await expect(balloons).toHaveCount(9);
  await expect(parts).toHaveCount(3);
  await guess(page, "lum");
  await expect(page.locator(".picture")).toHaveAttribute("data-mood", "overjoyed");

  await startGuessing(page, match, "plum", { attempts: 1 });
  await button(page, "Show balloons instead").click();
  await page.reload();
  await expect(balloons).toHaveCount(1);
  await guess(page, "z");
  await expect(page.locator(".balloons")).toHaveAttribute("data-mood", "glum");
});

test("solo starts on the mixed list, sells a hint for an attempt, and shares no word", async ({
  page,
  server,
}) => {
  await page.goto(server.url);
  await expect(card(page, "Hangman")).toContainText("A bit of everything");
  await startCpuGame(page, "Hangman", "Easy");
  await button(page, "Hint").click();
  await expect(stage(page)).not.toContainText("Hint:");
  await button(page, "Swap one attempt for a hint").click();
  await expect(stage(page)).toContainText(/Hint: .+5 attempts left/);
  await expect(button(page, "Hint")).toBeHidden();
  await expect(page.locator(".scoreboard, .reactions")).toHaveCount(0);

  for (const wrong of ["qq", "qqq", "qqqq", "qqqqq", "qqqqqq"]) {
    await button(page, "Whole word").click();
    await page.getByLabel("The whole word").fill(wrong);
    await page.keyboard.press("Enter");
  }
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy result").click();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared.split("\n")).toContain("💡❌❌❌❌❌ Streak 0");
  expect(shared).not.toContain(await page.locator(".blanks").getAttribute("aria-label"));
  await button(page, "Next word").click();
  await expect(heading(page, "Word 2")).toBeVisible();
});

test("solo counts its own words, whatever was played in the room before", async ({
  page,
  remote,
  server,
}) => {
  const ada = remote();
  const { code } = (await ada.create({ game: "rps", bot: "easy" })).room;
  await ada.resign();
  expect(await ada.propose("hangman", { solo: true })).toMatchObject({ ok: true });
  await page.goto(`${server.url}/r/${code}#${ada.token}`);
  await expect(page.locator(".solo-strip")).toHaveText("Word 1 Streak 0");
});

test("the picture, language and accents chosen go with the invite, and spelling is checked in that language", async ({
  page,
  server,
  visitor,
}) => {
  await page.goto(server.url);
  await openOptions(page, "Hangman");
  await page.getByLabel("Balloons").check();
  await page.getByLabel("Language of the words").selectOption("Spanish");
  await page.getByRole("switch", { name: "Accents count" }).click();
  await button(page, "Done").click();
  await button(card(page, "Hangman"), "Invite a friend").click();
  const link = await page.getByRole("textbox", { name: "Invite link" }).inputValue();

  const guest = await visitor();
  await guest.goto(link);
  await expect(guest.locator(".poster .balloons")).toBeVisible();
  await expect(guest.getByText("Spanish · Accents count")).toBeVisible();
  await join(guest, link);
  await setWord(page, "butterfly");
  await expect(page.locator(".remark")).toContainText("Is it spelled right?");
  await setWord(page, "murciélago");
  await guess(guest, "eé");
  await expect(guest.locator(".blanks")).toHaveText("é");
  await expect(guest.locator(".balloon")).toHaveCount(5);
});

for (const [language, keys] of [
  ["Russian", "абвгдежзийклмнопрстуфхцчшщъыьэюя"],
  ["Greek", "αβγδεζηθικλμνξοπρστυφχψω"],
]) {
  test(`the computer sets a ${language} word when the words are ${language}`, async ({ page, server }) => {
    await page.goto(server.url);
    await openOptions(page, "Hangman");
    await page.getByLabel("Language of the words").selectOption(language);
    await expect(page.getByLabel("Word list").locator("option")).toHaveCount(1);
    await button(page, "Done").click();
    await startCpuGame(page, "Hangman", "Hard");
    await expect(page.locator(".key")).toHaveText([...keys]);
  });
}
