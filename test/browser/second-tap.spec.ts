import { expect } from "@playwright/test";
import { button, card, fromMenu, key, moveWhen, prompt, RPS } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

const GAPS_MS = [100, 300, 500];
/** Longer than the page holds anything back. */
const REST_MS = 700;

test.use({
  contextOptions: { reducedMotion: "reduce", hasTouch: true, viewport: { width: 390, height: 750 } },
});

/**
 * Taps a control, waits until it has given way, and taps the same spot again after each gap.
 * No control may hear those taps, and the focus must still be on the page.
 */
async function tapTwice(page, control, hasGivenWay) {
  await expect(control).toBeVisible();
  await page.clock.runFor(REST_MS);
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  await tap();
  await hasGivenWay();
  const heard = await page.evaluateHandle(() => {
    const controls = [];
    const listen = ({ target }) => controls.push(target.closest("a, button, input, label")?.textContent);
    addEventListener("click", listen, { capture: true });
    return controls;
  });
  for (const [index, gap] of GAPS_MS.entries()) {
    await page.clock.runFor(gap - (GAPS_MS[index - 1] ?? 0));
    await tap();
  }
  await expect.poll(() => heard.jsonValue()).toEqual(GAPS_MS.map(() => undefined));
  await hasGivenWay();
  await expect(page.locator(":focus")).toHaveCount(1);
  await page.clock.runFor(REST_MS - GAPS_MS.at(-1));
}

const shows = (locator) => () => expect(locator).toBeVisible();

// The page's clock stands still, so that the gap between two taps is exact however busy the machine is.
test.beforeEach(({ page }) => page.clock.pauseAt(Date.now()));

test("a second tap does nothing on the way into a match, through its menu, and on to the next", async ({
  page,
  server,
  remote,
}) => {
  const ben = remote();
  const { code } = (await ben.create({ game: "rps", name: "Ben", options: { target: 2 } })).room;
  await page.goto(`${server.url}/r/${code}`);
  await tapTwice(page, button(page, "Join the game"), shows(button(page, "Paper")));
  await expect(page.locator(".controls")).toBeFocused();
  await ben.move({ throw: "rock" });
  await tapTwice(page, button(page, "Paper"), shows(page.locator(".rounds li")));
  await tapTwice(page, button(page, "Room menu"), shows(button(page, "Resign")));
  await tapTwice(page, button(page, "Resign"), shows(button(page, "Yes, resign")));
  await tapTwice(page, button(page, "Yes, resign"), shows(button(page, "Rematch")));
  await ben.rematch();
  await tapTwice(page, button(page, "Accept the rematch"), shows(button(page, "Paper")));
  await expect(page.locator(".controls")).toBeFocused();
  expect((await ben.watch(code)).room).toMatchObject({ match: 2, view: { thrown: [false, false] } });
  await fromMenu(page);
  await tapTwice(page, button(page, "Leave the room"), shows(button(page, "Yes, leave")));
  await tapTwice(page, button(page, "Yes, leave"), shows(page.locator("main.home")));
});

test("a second tap, or a second Enter, does nothing after the computer is asked to play again", async ({
  page,
  match,
}) => {
  await match({ game: "rps", bot: "easy" });
  await fromMenu(page);
  await button(page, "Resign").dispatchEvent("click");
  await button(page, "Yes, resign").dispatchEvent("click");
  await tapTwice(page, button(page, "Play again"), shows(button(page, "Paper")));
  await button(page, "Room menu").press("Enter");
  await expect(button(page, "Close")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.clock.runFor(REST_MS);
  await expect(page.getByRole("dialog")).toBeVisible();
  await tapTwice(page, button(page, "Close"), () => expect(page.getByRole("dialog")).toBeHidden());
  await expect(page.locator(".rounds li")).toHaveCount(0);
});

test("in Hangman a second tap skips no warning and guesses nothing, while two quick letters both count", async ({
  page,
  match,
}) => {
  const { ben } = await match({ game: "hangman" });
  await page.getByLabel("Your word or phrase").fill("pinaple");
  await tapTwice(page, button(page, "Set the word"), shows(button(page, "Yes, use it")));
  await tapTwice(page, button(page, "Yes, use it"), shows(page.getByText("Ben is guessing").first()));
  await moveWhen(ben, (view) => view.phase === "guessing", { guess: "pinaple" });
  await moveWhen(ben, (view) => view.phase === "setting", { word: "plum" });
  await expect(prompt(page)).toHaveText("Your turn: guess a letter");

  const field = page.getByLabel("The whole word");
  await tapTwice(page, button(page, "Whole word"), shows(field));
  await tapTwice(page, button(page, "Back to the letters"), shows(key(page, "a")));
  await button(page, "Whole word").tap();
  await field.fill("pear");
  await tapTwice(page, button(page, "Guess"), shows(key(page, "a")));

  for (const letter of "lm") {
    const { x, y, width, height } = await key(page, letter).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
  await expect.poll(() => ben.state.room.view.guessed).toEqual(["pear", "l", "m"]);
});

test("a second tap does nothing on the way to another game, or past an opponent who has gone", async ({
  page,
  match,
  server,
  remote,
}) => {
  const { ben, code } = await match({ game: "hangman", public: true });
  await ben.resign();
  await tapTwice(page, button(page, /^Play Rock/), shows(button(page, /^You offered/)));
  await tapTwice(page, button(page, "Options"), shows(button(page, "Offer this match")));
  await tapTwice(page, button(page, "Offer this match"), shows(button(page, /^You offered Hangman/)));
  await ben.propose("rps", { turnSeconds: 600 });
  await tapTwice(page, button(page, /^Yes, play/), shows(button(page, "Paper")));
  await ben.move({ throw: "rock" });
  ben.close();
  await expect(page.getByText("Ben is away")).toBeVisible();
  server.clock.skip(61_000);
  // A spectator's arrival brings a fresh view.
  await remote().watch(code);
  await tapTwice(page, button(page, "Keep waiting"), () => expect(button(page, "Keep waiting")).toBeHidden());
  await tapTwice(page, button(page, "Claim the win"), shows(button(page, "Play someone else")));
  await tapTwice(page, button(page, "Play the computer"), shows(button(page, /^Easy/)));
  await tapTwice(page, button(page, /^Easy/), shows(button(page, "Paper")));
});

test("a second tap does nothing on the way from the home page to an invite, a lock and a removal", async ({
  page,
  server,
  remote,
}) => {
  await page.goto(server.url);
  await tapTwice(page, button(card(page, RPS), "Invite a friend"), shows(button(page, "Copy link")));
  const code = page.url().slice(-6);
  await remote().join(code, { name: "Mal" });
  await tapTwice(page, button(page, "Paper"), shows(page.getByText("Waiting for Mal").first()));
  await fromMenu(page);
  await tapTwice(page, button(page, "Remove Mal"), shows(button(page, "Yes, remove")));
  await tapTwice(page, button(page, "Yes, remove"), shows(button(page, "Lock with a new link")));
  await tapTwice(page, button(page, "Lock with a new link"), shows(button(page, "Copy link")));
});
