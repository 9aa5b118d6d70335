import { stringify } from "csv-stringify/sync";
import {
  CHALLENGE_LIMITS,
  type Challenge,
  type Closing,
  type MarkedRun,
  outcomeOf,
  type PlayedWord,
} from "../../../shared/games/hangman/series/challenges.ts";
import { spellingOf, wordsLeft } from "../../../shared/games/hangman/series/series.ts";
import type { Wording } from "../../wording.ts";
import { type Challenges, nameKeyOf, pickUpOf, type StoredChallenge } from "./challenges.ts";
import { type Cell, workbookOf } from "./workbook.ts";

/** A challenge's results, which are read a few players at a time and never held whole. */
export interface Results {
  challenge: Challenge & Closing;
  wordsPlayed: number;
  /** Played words that a correction has since taken out: at most as many as a challenge can have. */
  removedWords: string[];
  /** In the order that they started, with each word spelt as the challenge now spells it. */
  players(): AsyncGenerator<MarkedRun>;
}

/** A row for each player and a column for each word, for any format to write out. */
interface MarkBook {
  /** Removed words come last, and count towards no total. Their headings say so, and their cells are in brackets. */
  headings: string[];
  rows: AsyncGenerator<MarkedRun & { solved: number; played: number; cells: string[] }>;
}

export async function readResults(
  challenges: Challenges,
  code: string,
  challenge: StoredChallenge,
  ids: string[],
): Promise<Results> {
  const { title, words, options } = challenge;
  const spellings = new Map(words.map((entry) => [spellingOf(entry), entry.word]));
  const starts: { id: string; name: string; startedAt: number }[] = [];
  const removed = new Set<string>();
  let wordsPlayed = 0;
  for await (const { id, name, startedAt, words: played } of challenges.readRuns(code, ids)) {
    starts.push({ id, name, startedAt });
    wordsPlayed += played.length;
    for (const each of played)
      if (removed.size < CHALLENGE_LIMITS.words && !spellings.has(spellingOf(each))) removed.add(each.word);
  }
  const names = distinctNames(
    starts.sort((one, other) => one.startedAt - other.startedAt || (one.id < other.id ? -1 : 1)),
  );
  const respelt = (each: PlayedWord): PlayedWord => ({
    ...each,
    word: spellings.get(spellingOf(each)) ?? each.word,
  });
  return {
    challenge: { title, words, options, ...challenges.closingOf(challenge) },
    wordsPlayed,
    removedWords: [...removed],
    async *players() {
      for await (const run of challenges.readRuns(code, [...names.keys()])) {
        const { id, startedAt, playedAt = startedAt } = run;
        yield {
          id,
          name: names.get(id) ?? "",
          pickUp: pickUpOf(run),
          startedAt: new Date(startedAt).toISOString(),
          finishedAt: wordsLeft(words, run.words).length === 0 ? new Date(playedAt).toISOString() : undefined,
          words: run.words.map(respelt),
        };
      }
    },
  };
}

/** Each run's name by its id, in the same order. The second Sam is "Sam (2)", unless someone typed just that. */
function distinctNames(runs: { id: string; name: string }[]): Map<string, string> {
  const typed = new Set(runs.map(({ name }) => nameKeyOf(name)));
  const counts = new Map<string, number>();
  return new Map(
    runs.map(({ id, name }) => {
      const numbered = (count: number): string => (count === 1 ? name : `${name} (${count})`.trim());
      let count = (counts.get(nameKeyOf(name)) ?? 0) + 1;
      while (count > 1 && typed.has(nameKeyOf(numbered(count)))) count++;
      counts.set(nameKeyOf(name), count);
      return [id, numbered(count)];
    }),
  );
}

/** The text of a `Reply<ChallengeResults>`, in pieces. */
export async function* resultsAsJson({ challenge, players }: Results): AsyncGenerator<string> {
  yield `${JSON.stringify({ ok: true, ...challenge }).slice(0, -1)},"players":[`;
  let separator = "";
  for await (const player of players()) {
    yield separator + JSON.stringify(player);
    separator = ",";
  }
  yield "]}";
}

function markBookOf(
  { challenge, removedWords, players }: Results,
  { say }: Wording,
  textOf: (played: PlayedWord) => string,
): MarkBook {
  const words = challenge.words.map(({ word }) => word);
  async function* rows(): MarkBook["rows"] {
    for await (const player of players()) {
      const byWord = new Map(player.words.map((each) => [each.word, each]));
      const cellOf = (word: string): string => {
        const played = byWord.get(word);
        return played ? textOf(played) : "";
      };
      const cells = [...words.map(cellOf), ...removedWords.map(cellOf).map((text) => text && `(${text})`)];
      const counted = words.flatMap((word) => byWord.get(word) ?? []);
      yield {
        ...player,
        solved: counted.filter(({ solved }) => solved).length,
        played: counted.length,
        cells,
      };
    }
  }
  const removed = removedWords.map((word) => say(/*i18n*/ "{word} (no longer counts)", { word }));
  return { headings: [...words, ...removed], rows: rows() };
}

export async function* resultsAsCsv(results: Results, wording: Wording): AsyncGenerator<string> {
  const [{ say }, { headings, rows }] = [wording, markBookOf(results, wording, markOf)];
  const format = { quoted_string: true, escape_formulas: true, record_delimiter: "windows" } as const;
  yield stringify([[say("Name"), say(/*i18n*/ "Solved"), say("Played"), ...headings]], {
    ...format,
    bom: true,
  });
  for await (const { name, solved, played, cells } of rows)
    yield stringify([[name, solved, played, ...cells]], format);
}

export function resultsAsWorkbook(
  results: Results,
  wording: Wording,
  timeZone: string,
): AsyncGenerator<Uint8Array> {
  const { say } = wording;
  const notes = {
    solved: "",
    missed: "",
    gaveUp: say(/*i18n*/ "given up"),
    timedOut: say(/*i18n*/ "out of time"),
  };
  const { headings, rows } = markBookOf(results, wording, (played) =>
    [markOf(played), notes[outcomeOf(played)]].filter(Boolean).join(" – "),
  );
  async function* table(): AsyncGenerator<Cell[]> {
    yield [
      say("Name"),
      say(/*i18n*/ "Solved"),
      say("Played"),
      say(/*i18n*/ "Started"),
      say(/*i18n*/ "Finished"),
      ...headings,
    ];
    for await (const { name, solved, played, startedAt, finishedAt, cells } of rows) {
      const finished =
        finishedAt === startedAt ? say(/*i18n*/ "Finished") : finishedAt && new Date(finishedAt);
      yield [name, solved, played, new Date(startedAt), finished ?? "", ...cells];
    }
  }
  const widths = [24, 10, 10, 18, 18, ...headings.map(({ length }) => Math.max(14, length + 2))];
  return workbookOf({ name: say(/*i18n*/ "Results"), widths, timeZone }, table());
}

function markOf({ solved, misses }: PlayedWord): string {
  return `${solved ? "✓" : "✗"} ${misses.join(", ")}`.trim();
}
