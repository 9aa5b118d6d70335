import { expect } from "@playwright/test";
import { button, guess, setWord, stage, startGuessing } from "./actions.ts";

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
};
