import { expect } from "@playwright/test";
import {
  button,
  fromMenu,
  guess,
  heading,
  listOf,
  playRound,
  prompt,
  setWord,
  stage,
  startGuessing,
} from "./actions.ts";

/** The screens of each game that a plain match between two friends does not reach. */
export const GAMES_TOURS = {
  async "balloons, hints, accents and the clock"({ page, match }, look) {
    await match({
      game: "hangman",
      bot: "easy",
      options: { solo: true, list: "mixed", picture: "balloons" },
    });
    await button(page, "Hint").click();
    await look("hint offered");
    await button(page, "Swap one attempt for a hint").click();
    await expect(stage(page)).toContainText("Hint used");
    await look("hint shown");

    await match({ game: "hangman" });
    await setWord(page, "plum");
    await expect(button(page, "Change my word")).toBeVisible();
    await look("word can be taken back");

    await startGuessing(page, match, "crème", { language: "fr", exact: true, attempts: 2 });
    await guess(page, "èé");
    await expect(stage(page)).toContainText("1 attempt left");
    await look("accents, on the last attempt");

    const { ben } = await match({ game: "rps", options: { target: 1, turnSeconds: 5 } });
    await ben.move({ throw: "rock" });
    await expect(stage(page)).toContainText("You ran out of time");
    await look("out of time");
  },

  async "stakes and endings"({ page, match, server, remote }, look) {
    const hint =
      "A long hint, which goes on and on about nothing at all, until it has used up nearly all that it may";
    await startGuessing(page, match, "Wow, William!", { hint, rounds: 1, language: "de" });
    await guess(page, "wm");
    await expect(stage(page)).toContainText("Solve it with 6 attempts left to draw.");
    await look("a stake, and a long hint");
    await fromMenu(page, "Room settings");
    await look("room settings");

    const { ben, code } = await match({ game: "rps", public: true, options: { target: 3 } });
    for (const _ of [1, 2]) await playRound(page, ben, "Rock", "scissors");
    await expect(stage(page)).toContainText("You have match point.");
    await look("match point");
    await playRound(page, ben, "Rock", "scissors");
    await ben.leave();
    await expect(button(page, "Play someone else")).toBeVisible();
    await look("a sweep, and the stranger gone");
    await fromMenu(page, "Leave the room", "Yes, leave");
    await expect(heading(page, "Fancy a game?")).toBeVisible();
    await page.goto(`${server.url}/r/${code}/watch?match=1`);
    await expect(page.locator(".rounds li")).toHaveCount(3);
    await look("a result's link");

    await match({
      game: "hangman",
      bot: "easy",
      options: { solo: true, list: await listOf(server, "plum") },
    });
    await expect(prompt(page)).toHaveText("Your turn: guess a letter");
    await guess(page, "abcdeplum");
    await expect(button(page, "Move up to Normal")).toBeVisible();
    await look("the next level");

    await match({ game: "hangman" });
    await setWord(page, "hot dog", "No dogs in it");
    await expect(button(page, "Yes, use it")).toBeVisible();
    await look("a hint that gives it away");

    const daily = new Date().toISOString().slice(0, 10);
    const { room } = await remote().create({ game: "hangman", bot: "normal", options: { daily } });
    await page.goto(`${server.url}/r/${room.code}/watch`);
    await expect(heading(page, "A game for one")).toBeVisible();
    await look("a game for one");
  },
};
