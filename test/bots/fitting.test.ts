import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fitWeights } from "../../scripts/rps/fit.ts";
import { readGames } from "../../scripts/rps/recorded-games.ts";
import { pastOf } from "../../shared/games/rps/bot/past.ts";
import { cluesOf, recallPerson } from "../../shared/games/rps/bot/people.ts";
import { WEIGHTS } from "../../shared/games/rps/bot/weights.ts";
import { times } from "../bench/bots/figures.ts";
import { replay } from "../bench/bots/rps.ts";
import { tempFolder } from "../support/server.ts";

function gamesIn(text) {
  const file = join(tempFolder(), "games.txt");
  writeFileSync(file, text);
  return readGames(file);
}

test("recorded games are read with any line ends", () => {
  expect(gamesIn("rp ss\r\n\r\ns\tp\n").map((game) => game.join(" "))).toEqual(["0,2 1,2", "2,1"]);
});

test.each(["rp s", "rx ss", "rps"])("the line %j is refused by its number", (line) => {
  expect(() => gamesIn(`r p\n${line}\n`)).toThrow(/^Line 2 of /);
});

test("fitting learns how the recorded players open", () => {
  const game = [[2, 2]];
  const [[fitted]] = replay(game, fitWeights(times(500, () => game)));
  const [[shipped]] = replay(game, WEIGHTS);
  expect(fitted).toBeGreaterThan(0.5);
  expect(shipped).toBeLessThan(0);
});

test("there is a shipped weight for every clue, and no more", () => {
  const pastsOfTwoRounds = times(81, (rounds) => pastOf(rounds.toString(9).padStart(2, "0")));
  const slots = pastsOfTwoRounds.flatMap((past) => cluesOf(past, recallPerson(past)).map(({ slot }) => slot));
  expect(WEIGHTS).toHaveLength(Math.max(...slots) + 1);
});
