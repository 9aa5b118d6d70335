import { expect } from "@playwright/test";
import { playerAt } from "../../../client/player.ts";
import {
  button,
  card,
  fromMenu,
  guess,
  heading,
  invite,
  moveWhen,
  playRound,
  prompt,
  setWord,
  stage,
  startGuessing,
} from "./actions.ts";
import { challengeTour } from "./challenge-tour.ts";
import { EVENING_TOURS } from "./evening-tour.ts";
import { GROUP_TOURS } from "./group-tour.ts";
import { listsTour } from "./lists-tour.ts";

export const LONGEST_PHRASE = "Широкая электрификация, южных губерний - даст 1 2 3 4 5 6 7!";

/** Every screen of the page, in groups. Each group stops at each of its screens for `look(name)`. */
export const TOURS = {
  ...EVENING_TOURS,
  ...GROUP_TOURS,
  "word lists": listsTour,
  challenges: challengeTour,

  async home({ page, server, remote }, look) {
    await page.goto(server.url);
    await expect(heading(page, "Fancy a game?")).toBeVisible();
    await look("home");
    await button(page, "Language").click();
    await expect(button(page, "Deutsch")).toBeVisible();
    await look("languages");
    await button(page, "English").click();
    await button(card(page, "Hangman"), /^Options/).click();
    await look("options");
    await remote().create({ game: "rps", name: "Cleo", public: true });
    await page.goto(server.url);
    await expect(card(page, "Public rooms")).toBeVisible();
    await look("home with rooms");
  },

  async devices({ page, server }, look) {
    const phone = playerAt(server.url, { token: "p".repeat(21) });
    await phone.update({ name: "Ada" });
    await page.goto(`${server.url}/join`);
    await page.getByLabel("Code or spare key").fill((await phone.link()).code);
    await look("typing a device's code");
    await button(page, "Go").click();
    await expect(heading(page, "Are you Ada?")).toBeVisible();
    await look("whose code");
    await button(page, "Yes, that's me").click();
    await button(page, "Your scores and devices").click();
    await page.getByRole("link", { name: "Your devices" }).click();
    await expect(button(page, "Forget")).toBeVisible();
    await look("devices");
    await button(page, "Use Parlour on another device").click();
    await expect(page.locator(".device-code")).toBeVisible();
    await look("a device's code");
    for (const name of ["Close", "Save a spare key", "Make a spare key"]) await button(page, name).click();
    await expect(page.locator(".device-code")).toBeVisible();
    await look("spare key");
  },

  async "getting in"({ page, server, remote }, look) {
    await page.goto(await invite(page, server.url));
    await expect(heading(page, "Invite a friend")).toBeVisible();
    await look("invite");
    const host = remote();
    const { code } = (await host.create({ game: "rps", name: "Cleo" })).room;
    await page.goto(`${server.url}/r/${code}`);
    await expect(heading(page, "You're invited")).toBeVisible();
    await look("invited");
    await host.configure({ locked: true });
    await expect(heading(page, "This room is locked")).toBeVisible();
    await look("locked");
    await host.addBot("easy");
    await expect(heading(page, "This room is full")).toBeVisible();
    await look("full");
    await page.getByRole("link", { name: "Watch" }).click();
    await expect(stage(page)).toBeVisible();
    await look("watching");
    await page.goto(`${server.url}/r/XXXXXX`);
    await expect(heading(page, "No such room")).toBeVisible();
    await look("not found");
  },

  async "rock-paper-scissors"({ page, match, remote }, look) {
    const { ben, code } = await match({ game: "rps", options: { target: 3, turnSeconds: 600 } });
    await remote().watch(code);
    await playRound(page, ben, "Scissors", "rock");
    await playRound(page, ben, "Paper", "rock");
    await ben.chat("Lucky. Again!");
    await expect(page.locator(".chat")).toContainText("Lucky");
    await look("reveal");
    await fromMenu(page);
    await look("menu");
    await button(page, "Invite spectators").click();
    await look("spectator link");
    await button(page, "Close").last().click();
    await button(page, "Close").click();
    await playRound(page, ben, "Rock", "scissors");
    await playRound(page, ben, "Scissors", "paper");
    await ben.rematch();
    await expect(button(page, "Accept the rematch")).toBeFocused();
    await look("won");
    await ben.leave();
    await expect(prompt(page)).toHaveText("A seat is free");
    await look("seat free");
  },

  async "bots and trouble"({ page, match, server, remote }, look) {
    await match({ game: "rps", bot: "hard" });
    await look("first round");
    await button(page, "The computer has chosen").click();
    await page.getByText("How does this work?").click();
    await look("seal");
    const { ben, code } = await match({ game: "rps", options: { turnSeconds: 600 } });
    await ben.move({ throw: "rock" });
    ben.close();
    await expect(stage(page)).toContainText("You can claim the win in");
    server.clock.skip(61_000);
    // A spectator's arrival brings a fresh view.
    await remote().watch(code);
    await expect(button(page, "Keep waiting")).toBeVisible();
    await look("claim");
    await server.close();
    await expect(page.getByText("Connection lost")).toBeVisible();
    await look("offline");
  },

  async hangman({ page, match }, look) {
    const { ben } = await match({ game: "hangman", options: { rounds: 1 } });
    await setWord(page, "pinaple", "Spiky and sweet");
    await expect(button(page, "Yes, use it")).toBeVisible();
    await look("setting");
    await setWord(page, "pineapple");
    for (const letter of "ezpt") await moveWhen(ben, (view) => view.phase === "guessing", { guess: letter });
    await expect(stage(page)).toContainText("4 attempts left");
    await look("being guessed");
    await ben.move({ guess: "pineapple" });
    await expect(stage(page)).toContainText("The word was");
    await look("between words");
    await ben.move({ word: "Star fruit", hint: "Slice it and see" });
    await guess(page, "tearon");
    await expect(stage(page)).toContainText("3 attempts left");
    await look("guessing");
    await button(page, "Whole word").click();
    await look("whole word");
    await button(page, "Back to the letters").click();
    await guess(page, "xyz");
    await expect(button(page, "Rematch")).toBeFocused();
    await look("lost");
    await startGuessing(page, match, LONGEST_PHRASE);
    await guess(page, "ищж");
    await look("longest phrase");
  },
};
