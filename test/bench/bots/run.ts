// Measures the bots: `npm run bench:bots`. docs/bots.md explains each figure.
import { program } from "commander";
import { LANGUAGES } from "../../../shared/languages.ts";
import { reportCosts, reportLoading } from "./report-costs.ts";
import { reportGuessers, reportLanguages, reportSetters, reportWordFile } from "./report-hangman.ts";
import {
  reportFirstMatches,
  reportLines,
  reportRecordedGames,
  reportSparring,
  reportTells,
} from "./report-rps.ts";

const PARTS = {
  loading: reportLoading,
  costs: reportCosts,
  sparring: reportSparring,
  matches: reportFirstMatches,
  lines: reportLines,
  tells: reportTells,
  guessers: reportGuessers,
  languages: reportLanguages,
  setters: reportSetters,
};

program
  .name("npm run bench:bots --")
  .description("Measures the bots. Given files or parts, it measures only those.")
  .addArgument(program.createArgument("[parts...]").choices(Object.keys(PARTS)))
  .option("--rps-games <files...>", "replay recorded games, one a line: rpps srrp")
  .option("--cross-validate", "replay each game with weights fitted to the other games, not the shipped ones")
  .option("--words <file>", "guess the words of a UTF-8 file, one a line")
  .addOption(
    program.createOption("--language <code>", "the language of --words").choices(LANGUAGES).default("en"),
  )
  .action((parts, { rpsGames, crossValidate, words, language }) => {
    if (crossValidate && !rpsGames) program.error("--cross-validate needs --rps-games.");
    const isEverything = parts.length === 0 && !rpsGames && !words;
    // In this order whatever was typed, since a dictionary is loaded only once.
    for (const [part, report] of Object.entries(PARTS)) if (isEverything || parts.includes(part)) report();
    try {
      if (rpsGames) reportRecordedGames(rpsGames, crossValidate);
      if (words) reportWordFile(words, language);
    } catch (error) {
      program.error(error.message);
    }
    if (isEverything) console.log("\nNo recorded games ship with Parlour. To replay some, give --rps-games.");
  })
  .parse();
