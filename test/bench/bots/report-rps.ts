import { basename } from "node:path";
import { fitWeights } from "../../../scripts/rps/fit.ts";
import { readGames } from "../../../scripts/rps/recorded-games.ts";
import { throwOf } from "../../../shared/games/rps/bot/signs.ts";
import { WEIGHTS } from "../../../shared/games/rps/bot/weights.ts";
import { seededRandom } from "../../support/random.ts";
import { heading, meanOf, percent, perTry, row, shown, times } from "./figures.ts";
import { bestLine, chanceOfLine } from "./lines.ts";
import { gainsOver, isTold, matchesLost, mindReader, play, replay, seatBot, winsFirstMatch } from "./rps.ts";
import { POOL, SIMPLE } from "./sparring.ts";

const FOLDS = 4;
const OPENING_THROWS = 15;

/** A few games settle a rout. Any closer contest is played out in full. */
const GAMES = { few: 5, full: 60 };
const ROUT = 300;

export function reportRecordedGames(files: string[], crossValidate: boolean): void {
  const sets = files.map(readGames);
  const weights = times(FOLDS, (fold) =>
    crossValidate
      ? fitWeights(sets.flatMap((games) => games.filter((_, index) => index % FOLDS !== fold)))
      : WEIGHTS,
  );
  heading(
    `Hard against recorded games, ${crossValidate ? "cross-validated" : "as shipped"}: wins less losses a throw`,
  );
  row("", "whole games", `first ${OPENING_THROWS} throws`);
  for (const [set, games] of sets.entries()) {
    const replays = games.map((game, index) => replay(game, weights[index % FOLDS]));
    const gain = (throws: number) => shown(perTry(replays.map((sides) => gainsOver(sides, throws))), 3);
    row(`${basename(files[set])} (${games.length} games)`, gain(Infinity), gain(OPENING_THROWS));
  }
  heading("Matches to five that are lost to the recorded throws, with the games end to end");
  row("", "easy", "normal");
  for (const [set, games] of sets.entries()) {
    const throws = [0, 1].flatMap((side) => games.flat().map((round) => round[side]));
    const lost = (level) => percent(matchesLost(level, throws, seededRandom(level)));
    row(basename(files[set]), lost("easy"), lost("normal"));
  }
}

export function reportSparring(): void {
  heading("Hard against the sparring pool: wins less losses in 1,000 throws");
  for (const [name, sparrer] of Object.entries({ ...POOL, "mind reader": mindReader })) {
    const random = seededRandom(name);
    const game = () => play(seatBot("hard", random), sparrer(random), { rounds: 1000 });
    const gains = times(GAMES.few, game);
    if (meanOf(gains).mean < ROUT) gains.push(...times(GAMES.full - GAMES.few, game));
    row(name, shown(meanOf(gains), 0), `${gains.length} games`);
  }
}

export function reportFirstMatches(): void {
  heading("First matches to five that hard wins, of 1,000");
  for (const [name, sparrer] of Object.entries({ ...SIMPLE, random: POOL.random })) {
    const random = seededRandom(name);
    row(name, percent(times(1000, () => winsFirstMatch("hard", sparrer, random))));
  }
}

export function reportLines(): void {
  heading("First matches to five that are won against hard by the best line that a search finds");
  for (const lines of [1, 10, 80]) {
    const random = seededRandom(lines);
    const { signs } = bestLine({ throws: 18, lines, courses: 150 }, random);
    const chances = times(8, () => chanceOfLine(signs, 400, random));
    const initials = signs.map((sign) => throwOf(sign)[0]).join("");
    row(`${initials}, from a beam of ${lines}`, `${shown(meanOf(chances), 1, 100)}%`);
  }
}

export function reportTells(): void {
  const lengths = [12, 40, 200];
  heading("Players who are told of a tell, of 4,000");
  row("", ...lengths.map((rounds) => `${rounds} throws`));
  for (const name of ["random", "scissors 60%", "never repeats"]) {
    const random = seededRandom(name);
    row(name, ...lengths.map((rounds) => percent(times(4000, () => isTold(POOL[name], rounds, random)))));
  }
}
