import { stringify } from "csv-stringify/sync";
import { spellingOf } from "../../../shared/games/hangman/series/series.ts";
import {
  CHALLENGE_LIMITS,
  type Challenge,
  type ChallengeResults,
  type PlayedWord,
} from "../../../shared/protocol/challenges.ts";
import type { Wording } from "../../http/language.ts";
import type { Challenges } from "./challenges.ts";

type Player = ChallengeResults["players"][number];

/** A challenge's results, which are read a few players at a time and never held whole. */
export interface Results {
  challenge: Challenge;
  wordsPlayed: number;
  /** Played words that a correction has since taken out: at most as many as a challenge can have. */
  removedWords: string[];
  /** In the order that they started, with each word spelt as the challenge now spells it. */
  players(): AsyncGenerator<Player>;
}

/** A row for each player and a column for each word, for any format to write out. */
interface MarkBook {
  /** Removed words come last, and count towards no total. */
  columns: { word: string; isRemoved: boolean }[];
  rows: AsyncGenerator<{ name: string; solved: number; played: number; cells: (PlayedWord | undefined)[] }>;
}

export async function readResults(
  challenges: Challenges,
  code: string,
  { title, words, options }: Challenge,
  ids: string[],
): Promise<Results> {
  const spellings = new Map(words.map((entry) => [spellingOf(entry), entry.word]));
  const starts: { id: string; startedAt: number }[] = [];
  const removed = new Set<string>();
  let wordsPlayed = 0;
  for await (const { id, startedAt, words: played } of challenges.readRuns(code, ids)) {
    starts.push({ id, startedAt });
    wordsPlayed += played.length;
    for (const each of played)
      if (removed.size < CHALLENGE_LIMITS.words && !spellings.has(spellingOf(each))) removed.add(each.word);
  }
  const inOrder = starts
    .sort((one, other) => one.startedAt - other.startedAt || (one.id < other.id ? -1 : 1))
    .map(({ id }) => id);
  const respelt = (each: PlayedWord): PlayedWord => ({
    ...each,
    word: spellings.get(spellingOf(each)) ?? each.word,
  });
  return {
    challenge: { title, words, options },
    wordsPlayed,
    removedWords: [...removed],
    async *players() {
      for await (const { id, name, words: played } of challenges.readRuns(code, inOrder))
        yield { id, name, words: played.map(respelt) };
    },
  };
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

function markBookOf({ challenge, removedWords, players }: Results): MarkBook {
  const columns = [
    ...challenge.words.map(({ word }) => ({ word, isRemoved: false })),
    ...removedWords.map((word) => ({ word, isRemoved: true })),
  ];
  async function* rows(): MarkBook["rows"] {
    for await (const { name, words } of players()) {
      const byWord = new Map(words.map((each) => [each.word, each]));
      const cells = columns.map(({ word }) => byWord.get(word));
      const counted = cells.slice(0, challenge.words.length).filter((cell) => cell !== undefined);
      yield { name, solved: counted.filter(({ solved }) => solved).length, played: counted.length, cells };
    }
  }
  return { columns, rows: rows() };
}

export async function* resultsAsCsv(results: Results, { say }: Wording): AsyncGenerator<string> {
  const { columns, rows } = markBookOf(results);
  const format = { quoted_string: true, escape_formulas: true, record_delimiter: "windows" } as const;
  const headings = [say("Name"), say(/*i18n*/ "Solved"), say("Played"), ...columns.map(({ word }) => word)];
  yield stringify([headings], { ...format, bom: true });
  for await (const { name, solved, played, cells } of rows)
    yield stringify([[name, solved, played, ...cells.map(textOfCell)]], format);
}

function textOfCell(played: PlayedWord | undefined): string {
  return played ? `${played.solved ? "✓" : "✗"} ${played.misses.join(", ")}`.trim() : "";
}
