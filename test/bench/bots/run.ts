// Measures the bots: `npm run bench:bots`. docs/bots.md explains each figure.
import { program } from "commander";
import { reportCosts, reportStartUp } from "./report-costs.ts";
import { reportGuessers, reportSetters, reportWordFile } from "./report-hangman.ts";
import { reportFirstMatches, reportRecordedGames, reportSparring, reportTells } from "./report-rps.ts";

const PARTS = {
  "start-up": reportStartUp,
  costs: reportCosts,
  sparring: reportSparring,
  matches: reportFirstMatches,
  tells: reportTells,
  guessers: reportGuessers,
  setters: reportSetters,
};

program
  .name("npm run bench:bots --")
  .description("Measures the bots. Given files or parts, it measures only those.")
  .addArgument(program.createArgument("[parts...]").choices(Object.keys(PARTS)))
  .option("--rps-games <files...>", "replay recorded games, one a line: rpps srrp")
  .option("--cross-validate", "replay each game with weights fitted to the other games, not the shipped ones")
  .option("--words <file>", "guess the words of a UTF-8 file, one a line")
  .action((parts, { rpsGames, crossValidate, words }) => {
    if (crossValidate && !rpsGames) program.error("--cross-validate needs --rps-games.");
    const isEverything = parts.length === 0 && !rpsGames && !words;
    // In this order whatever was typed, since start-up can be measured only before the dictionary is loaded.
    for (const [part, report] of Object.entries(PARTS)) if (isEverything || parts.includes(part)) report();
    try {
      if (rpsGames) reportRecordedGames(rpsGames, crossValidate);
      if (words) reportWordFile(words);
    } catch (error) {
      program.error(error.message);
    }
    if (isEverything) console.log("\nNo recorded games ship with Parlour. To replay some, give --rps-games.");
  })
  .parse();
