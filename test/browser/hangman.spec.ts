import { expect } from "@playwright/test";
import { button, guess, key, prompt, setWord, stage, startGuessing } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { LONGEST_PHRASE } from "./support/tour.ts";

test("the setter's word is hidden as it is typed, checked, and queried if the dictionary lacks it", async ({
  page,
  match,
}) => {
  const { ben } = await match({ game: "hangman" });
  const field = page.getByLabel("Your word or phrase");
  await expect(field).toHaveCSS("-webkit-text-security", "disc");
  await expect(field).toHaveAttribute("spellcheck", "false");
  await button(page, "Show the word").click();
  await expect(field).toHaveCSS("-webkit-text-security", "none");
  await setWord(page, "snake_case");
  await expect(page.locator(".remark")).toContainText("cannot have an underscore");
  await setWord(page, "zorblax");
  await expect(page.locator(".remark")).toContainText("Is it spelled right?");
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
  await field.fill("pear");
  await field.press("Enter");
  await expect(stage(page)).toContainText("5 attempts leftMisses: pear");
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
        const hidden = await page.locator(".blanks b, .keyboard button").evaluateAll(
          (cells) =>
            cells.filter((cell) => {
              const { left, right, top, bottom } = cell.getBoundingClientRect();
              return [top + 2, bottom - 2].some(
                (y) => document.elementFromPoint((left + right) / 2, y) !== cell,
              );
            }).length,
        );
        expect(hidden, `${word} at ${width} px`).toBe(0);
      }
    }
  });
});

test("the gallows gains one stroke for each miss, whatever the attempts", async ({ page, match }) => {
  await startGuessing(page, match, "plum", { attempts: 12 });
  const strokes = page.locator(".gallows :is(.frame, .figure)");
  await expect(strokes).toHaveCount(0);
  await guess(page, "abpc");
  await expect(strokes).toHaveCount(3);
});
