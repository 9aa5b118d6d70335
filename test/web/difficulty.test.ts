import { expect, test } from "vitest";
import { hardestFirst } from "../../client/web/games/hangman/challenge-owner/hardest-words.tsx";

test("words are ranked by the share who failed, then by wrong guesses, and only letters count as wrong letters", () => {
  const played = (word, solved, ...misses) => ({ word, solved, misses });
  const ranked = hardestFirst({
    words: ["unplayed", "easy", "slow", "hard"].map((word) => ({ word })),
    players: [
      { words: [played("easy", true), played("slow", true, "a", "e"), played("taken out", false, "x")] },
      { words: [played("hard", false, "x"), played("slow", true, "e", "snow"), played("easy", true)] },
    ],
  });
  expect(ranked.map(({ word }) => word)).toEqual(["hard", "slow", "easy", "unplayed"]);
  expect(ranked[1]).toMatchObject({
    played: 2,
    solved: 2,
    wrongLetters: [
      ["e", 2],
      ["a", 1],
    ],
  });
});
