import { expect } from "@playwright/test";
import { nanoid } from "nanoid";

export const RPS = "Rock-paper-scissors";

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const heading = (page, name) => page.getByRole("heading", { name });
export const card = (page, title) => page.getByRole("region", { name: title });
export const prompt = (page) => page.locator(".prompt > p");
export const stage = (page) => page.locator(".stage");
export const announced = (page) => page.getByRole("status", { name: "What is happening" });
export const key = (page, letter) => page.locator(".keyboard").getByText(letter, { exact: true });

/** The score from left to right. */
export const expectScore = (page, ...score) => expect(page.locator(".points")).toHaveText(score.map(String));

/** The token in the browser's cookie, with which a test can act as the same player. It is set if there is none yet. */
export async function deviceOf(page, url) {
  const name = "parlour-device";
  const cookie = (await page.context().cookies(url)).find((each) => each.name === name);
  if (cookie) return cookie.value;
  const value = nanoid();
  await page.context().addCookies([{ name, value, url, httpOnly: true }]);
  return value;
}

/** From the home page to an invite. Resolves with its link. */
export async function invite(page, url, game = RPS, name = "Ada") {
  await page.goto(url);
  await page.getByLabel("Your name").fill(name);
  await button(card(page, game), "Invite a friend").click();
  return page.getByRole("textbox", { name: "Invite link" }).inputValue();
}

export async function join(page, link, name = "Ben") {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the game").click();
  await expect(stage(page)).toBeVisible();
}

/** From the home page to a game against the computer. */
export async function startCpuGame(page, game, level) {
  await button(card(page, game), "Play the computer").click();
  await button(page, new RegExp(`^${level}`)).click();
}

/** From the home page to a public room. */
export async function playAnyone(page, game) {
  await button(page, "Play anyone").click();
  await button(page, new RegExp(`^${game}`)).click();
}

/** From the home page, by a room's code or link. */
export async function enterCode(page, text) {
  await button(page, "I have a code").click();
  await page.getByLabel("Room code").fill(text);
  await button(page, "Go").click();
}

export async function openOptions(page, game) {
  await button(card(page, game), "Options").click();
}

/** Chooses match options on the home page, as `{ "Points to win": 2 }`. */
export async function chooseOptions(page, game, choices) {
  await openOptions(page, game);
  for (const [name, choice] of Object.entries(choices)) {
    await page.getByRole("group", { name }).getByLabel(`${choice}`, { exact: true }).check();
  }
  await button(page, "Done").click();
}

export async function setWord(page, word, hint) {
  await page.getByLabel("Your word or phrase").fill(word);
  if (hint) await page.getByLabel("Hint").fill(hint);
  await button(page, "Set the word").click();
}

export async function guess(page, letters) {
  for (const letter of letters) await key(page, letter).click();
}

/** Opens the room's menu, and presses these buttons in turn. */
export async function fromMenu(page, ...names) {
  for (const name of ["Room menu", ...names]) await button(page, name).click();
}

/** A remote player's move, made once their view passes the test. */
export async function moveWhen(connection, isReady, move) {
  await expect.poll(() => isReady(connection.state.room.view), { intervals: [20] }).toBeTruthy();
  expect(await connection.move(move)).toMatchObject({ ok: true });
}

/** The page throws first, then the remote player, and the page shows the reveal. */
export async function playRound(page, ben, own, theirs) {
  await button(page, own).click();
  await moveWhen(ben, (view) => view.thrown[0], { throw: theirs });
  await expect(page.locator(".duel.shown")).toBeVisible();
}

/** A Hangman match in which the page has had its word solved, and now guesses this one. */
export async function startGuessing(page, match, word, { hint, ...options } = {}) {
  const { ben, code } = await match({ game: "hangman", options });
  await setWord(page, "apple");
  await moveWhen(ben, (view) => view.phase === "guessing", { guess: "apple" });
  await moveWhen(ben, (view) => view.phase === "setting", { word, hint });
  await expect(prompt(page)).toHaveText("Your turn: guess a letter");
  return { ben, code };
}

export async function practiceLink({ url }, title, body) {
  const response = await fetch(`${url}/api/lists?title=${title}`, { method: "POST", body });
  return `${url}/practice/${(await response.json()).practice}`;
}

/** Uploads a list, and resolves with its name. */
export async function listOf({ url }, body) {
  return (await (await fetch(`${url}/api/lists`, { method: "POST", body })).json()).list;
}
