import { expect } from "@playwright/test";
import { moveWhen } from "./support/actions.ts";
import { ENGINES } from "./support/engines.ts";
import { test } from "./support/fixtures.ts";

const PHONE = { width: 390, height: 750 };
const LAPTOP = { width: 1280, height: 800 };

/** A button that has just come under the pointer lets taps through for a moment. */
const BUTTON = "//button[not(@data-newcomer)]";
const button = (name) => `${BUTTON}[starts-with(normalize-space(), "${name}") or @aria-label="${name}"]`;
const field = (label) => `//label[contains(., "${label}")]//input`;
const key = (letter) => `//*[contains(@class, "keyboard")]${BUTTON}[normalize-space()="${letter}"]`;

const textOf = (tab, selector) =>
  tab.run(
    (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent).join("|"),
    selector,
  );
const expectText = (tab, selector, text) =>
  expect.poll(() => textOf(tab, selector), { intervals: [50] }).toMatch(text);

/** Runs in the page. Wide letters and narrow ones take the same room only if dots are drawn for both. */
function isMasked() {
  const input = document.querySelector(".secret input");
  const typed = input.value;
  const [wide, narrow] = ["W", "i"].map(
    (letter) => Object.assign(input, { value: letter.repeat(200) }).scrollWidth,
  );
  input.value = typed;
  return wide === narrow;
}

/** Nothing runs off the side of the window, and no dialog or control off its foot. */
async function expectToFit(tab) {
  await expect
    .poll(() =>
      tab.run(() => {
        const { clientWidth, scrollWidth } = document.documentElement;
        const isOutside = (element) => {
          const { left, right, bottom } = element.getBoundingClientRect();
          return left < 0 || right > clientWidth + 1 || bottom > innerHeight + 1;
        };
        const outside = [...document.querySelectorAll("dialog[open], .controls button")].filter(isOutside);
        return [
          ...outside.map((element) => element.textContent),
          ...(scrollWidth > clientWidth ? ["the page"] : []),
        ];
      }),
    )
    .toEqual([]);
}

for (const [engine, start] of Object.entries(ENGINES)) {
  test(`in ${engine}, a match of each game is played through a reload, and watched`, async ({
    server,
    remote,
  }) => {
    test.skip(!start, `${engine} is not installed.`);
    test.slow();
    const browser = await start();
    try {
      const ada = await browser.open(server.url, PHONE);
      await ada.type(field("Your name"), "Ada");
      await expectToFit(ada);
      await ada.click(button("Options"));
      await ada.click('//fieldset[contains(legend, "Points to win")]//label[normalize-space()="2"]');
      await expectToFit(ada);
      await ada.click(button("Done"));
      await ada.click(button("Invite a friend"));
      await expectText(ada, ".share", /this computer only/);
      await expectToFit(ada);

      const link = await ada.run(() => document.querySelector(".share input").value);
      const ben = remote();
      await ben.join(link.slice(-6), { name: "Ben" });
      const cleo = await browser.open(`${link}/watch`, LAPTOP);

      await ada.click(button("Rock"));
      await moveWhen(ben, (view) => view.thrown[0], { throw: "scissors" });
      await expectText(cleo, ".points", "1|0");
      await expectToFit(cleo);
      await ada.reload();
      await expectText(ada, ".points", "1|0");
      await expectToFit(ada);
      await ada.click(button("Paper"));
      await moveWhen(ben, (view) => view.thrown[0], { throw: "rock" });
      for (const tab of [ada, cleo]) await expectText(tab, ".stage", /Final score 2–0/);
      await ada.click(button("Room menu"));
      await expectText(ada, "dialog[open]", /Leave/);
      await expectToFit(ada);
      await ada.click(`//dialog[@open]${button("Close")}`);

      await ben.propose("hangman", { rounds: 1 });
      await ada.click(button("Yes, play Hangman"));
      await expectText(cleo, ".prompt", /is choosing a word/);
      await moveWhen(ben, (view) => view.phase === "setting", { word: "fig", hint: "A fruit" });
      await ada.click(key("z"));
      await expectText(cleo, ".stage", /5 attempts left/);
      await ada.reload();
      await expectText(ada, "s.spent", "z");
      await expectToFit(ada);
      for (const letter of "fig") await ada.click(key(letter));

      await ada.type(field("Your word or phrase"), "plum");
      await expectToFit(ada);
      expect(await ada.run(isMasked)).toBe(true);
      await ada.click(button("Show the word"));
      await expect.poll(() => ada.run(isMasked)).toBe(false);
      await ada.click(button("Set the word"));
      await moveWhen(ben, (view) => view.phase === "guessing", { guess: "p" });
      await expectText(cleo, ".blanks", /^p$/i);
      await expectToFit(cleo);
      await ben.move({ guess: "plum" });
      for (const tab of [ada, cleo]) await expectText(tab, ".stage", /Ben wins/);
      await expectToFit(ada);
    } finally {
      await browser.close();
    }
  });
}
