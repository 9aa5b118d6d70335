import { expect } from "@playwright/test";
import {
  announced,
  button,
  card,
  expectScore,
  key,
  prompt,
  RPS,
  stage,
  startGuessing,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { tapWire } from "./support/matches.ts";

async function tabTo(page, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

/** Presses a key, and waits for the live region to say something new. */
async function pressAndListen(page, name) {
  const before = await announced(page).textContent();
  await page.keyboard.press(name);
  await expect(announced(page)).not.toHaveText(before);
}

const pressWith = (page, init) => page.locator("body").dispatchEvent("keydown", init);

test("rock-paper-scissors against the computer is finished by keyboard alone, and announced", async ({
  page,
  server,
}) => {
  await page.clock.install();
  await page.goto(server.url);
  await tabTo(page, button(card(page, RPS), "Play the computer"));
  await page.keyboard.press("Enter");
  await tabTo(page, button(page, /^Normal/));
  await page.keyboard.press("Enter");
  await expect(announced(page)).toHaveText("Your turn: pick a throw");
  await expect(button(page, "Rock")).toBeVisible();
  const keys = Object.entries({ r: "rock", p: "paper", s: "scissors", 1: "rock", 2: "paper", 3: "scissors" });
  for (let round = 0; !(await page.locator(".outcome").isVisible()); round++) {
    const [name, thrown] = keys[round % keys.length];
    await page.keyboard.press(name);
    await expect(page.locator(".rounds li")).toHaveCount(round + 1);
    await expect(announced(page)).toContainText(
      new RegExp(`${thrown}.*\\. (You win the|The computer wins the|A draw)`, "i"),
    );
    await page.clock.runFor(400);
  }
  await expect(announced(page)).toContainText(/(You win!|The computer wins) Final score/);
  await expect(button(page, "Play again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expectScore(page, 0, 0);
});

test("Hangman against the computer is finished by keyboard alone, and announced", async ({
  page,
  server,
}) => {
  await page.goto(server.url);
  await tabTo(page, button(card(page, "Hangman"), "Play the computer"));
  await page.keyboard.press("Enter");
  await tabTo(page, page.getByRole("radio", { name: "Solo" }));
  await page.keyboard.press("ArrowRight");
  await tabTo(page, button(page, /^Easy/));
  await page.keyboard.press("Enter");
  const says = async (pattern) => pattern.test(await announced(page).textContent());
  for (const [index, word] of ["garden", "window"].entries()) {
    await expect(page.locator(".standing")).toHaveText(`Word ${2 * index + 1} of 4`);
    await expect(announced(page)).toContainText(/New word: .*blank.*6 attempts left/);
    await expect(button(page, "Whole word")).toBeVisible();
    for (const letter of "qzxjvkwfybghmpduclsntoirae") {
      if (await says(/think of a word$|Final score/)) break;
      await pressAndListen(page, letter);
    }
    await expect(announced(page)).toContainText("The word was");
    // The match ends a word early when the last could not change the result.
    if (await says(/No more words could change the result/)) break;
    await expect(page.getByLabel("Your word or phrase")).toBeFocused();
    await page.keyboard.type(`${word}\n`);
  }
  await expect(announced(page)).toContainText(
    /The word was (window.*(You win!|The computer wins|It's a draw)|.*(You win!|The computer wins) No more words)/,
  );
  await expect(button(page, "Play again")).toBeFocused();
});

test("a shortcut, Tab, a held key, a dialog and the chat box make no guess", async ({ page, match }) => {
  const { ben } = await startGuessing(page, match, "plum");
  for (const modifier of ["ctrlKey", "metaKey", "altKey", "repeat", "isComposing"]) {
    await pressWith(page, { key: "r", [modifier]: true });
  }
  await page.keyboard.press("Tab");
  await button(page, "Room menu").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("d");
  await page.keyboard.press("Escape");
  await page.getByLabel("Message").pressSequentially("hello");
  await page.getByLabel("Message").blur();
  await page.keyboard.press("m");
  await expect.poll(() => ben.state.room.view.guessed).toEqual(["m"]);
});

test("the printed letter is the guess, on AZERTY or with an accent", async ({ page, match }) => {
  const { ben } = await startGuessing(page, match, "plum");
  await pressWith(page, { key: "a", code: "KeyQ" });
  await pressWith(page, { key: "ù", code: "Quote" });
  await pressWith(page, { key: "ж", code: "Semicolon" });
  await expect(page.getByRole("alert").first()).toContainText("letters of this word's alphabet");
  await expect.poll(() => ben.state.room.view.guessed).toEqual(["a", "u"]);
});

test("a dead key makes an accented guess, and asks if the browser does not say which", async ({
  page,
  match,
}) => {
  const { ben } = await startGuessing(page, match, "pingüino añejo", { language: "es", exact: true });
  for (const name of ["Dead", "é", "Dead", "n", "o", "Dead", "u"]) await pressWith(page, { key: name });
  await expect(page.locator("[data-offered=true]")).toHaveText(["ú", "ü"]);
  await expect(key(page, "ú")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(() => ben.state.room.view.guessed).toEqual(["é", "ñ", "o", "ü"]);
  await expect(page.locator("[data-offered=true]")).toHaveCount(0);
});

test("the choice of an accent stays while an earlier guess is confirmed", async ({ page, match }) => {
  const wire = await tapWire(page);
  await startGuessing(page, match, "pingüino", { language: "es", exact: true });
  let release = () => {};
  wire.gate = new Promise((resolve) => {
    release = resolve;
  });
  for (const name of ["o", "Dead", "u"]) await pressWith(page, { key: name });
  release();
  await expect(button(page, "o, right")).toBeVisible();
  await expect(page.locator("[data-offered=true]")).toHaveText(["ú", "ü"]);
});

test("the keys marked R, P and S throw on a Russian layout, and a Latin letter means itself", async ({
  page,
  match,
}) => {
  await match();
  await expect(button(page, "Rock")).toBeVisible();
  await pressWith(page, { key: "o", code: "KeyS" });
  await pressWith(page, { key: "з", code: "KeyP" });
  await expect(button(page, "Paper")).toHaveAttribute("aria-pressed", "true");
});

test("Enter during composition submits nothing", async ({ page, match }) => {
  const { ben } = await match({ game: "hangman" });
  const field = page.getByLabel("Your word or phrase");
  await field.fill("tea");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "r", selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.press("Enter");
  await devtools.send("Input.insertText", { text: "cher" });
  await page.keyboard.press("Enter");
  await expect.poll(() => ben.state.room.view.masked).toBe("_______");
  await expect(prompt(page)).toHaveText("Ben is guessing");
});

test("hits and misses differ by shape and by name, and are announced", async ({ page, match }) => {
  await startGuessing(page, match, "plum");
  await page.keyboard.press("p");
  await expect(announced(page)).toContainText("p is in the word. p, blank, blank, blank. 6 attempts left.");
  await page.keyboard.press("z");
  await expect(announced(page)).toContainText(
    "z is not in the word. p, blank, blank, blank. 5 attempts left.",
  );
  await expect(key(page, "p")).toHaveAccessibleName("p, right");
  await expect(key(page, "z")).toHaveAccessibleName("z, wrong");
  const markOn = (letter) =>
    key(page, letter).evaluate((element) => getComputedStyle(element, "::after").height);
  expect(new Set(await Promise.all([..."pza"].map(markOn))).size).toBe(3);
  await page.keyboard.type("lum");
  await expect(stage(page)).toContainText("You solved it: 5 points");
});
