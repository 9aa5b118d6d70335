import { stringify } from "csv-stringify/sync";
import type { ChallengeResults, PlayedWord } from "../../../shared/protocol/challenges.ts";
import type { Wording } from "../../http/language.ts";

/** As a mark book: a row for each player and a column for each word. Words that were taken out come last. */
export function resultsAsCsv({ words, players }: ChallengeResults, { say }: Wording): string {
  const listed = words.map(({ word }) => word);
  const columns = [...new Set([...listed, ...players.flatMap((run) => run.words.map(({ word }) => word))])];
  const rows = players.map(({ name, words: played }) => {
    const byWord = new Map(played.map((each) => [each.word, each]));
    const counted = listed.flatMap((word) => byWord.get(word) ?? []);
    const cells = columns.map((word) => cellOf(byWord.get(word)));
    return [name, counted.filter(({ solved }) => solved).length, counted.length, ...cells];
  });
  const headings = [say("Name"), say(/*i18n*/ "Solved"), say("Played")];
  return stringify([[...headings, ...columns], ...rows], {
    bom: true,
    quoted_string: true,
    escape_formulas: true,
    record_delimiter: "windows",
  });
}

function cellOf(played: PlayedWord | undefined): string {
  return played ? `${played.solved ? "✓" : "✗"} ${played.misses.join(", ")}`.trim() : "";
}
