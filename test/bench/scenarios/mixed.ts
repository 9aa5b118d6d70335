// An evening on a small server: everything at once, at a brisk person's pace.
import { setTimeout as sleep } from "node:timers/promises";
import { nanoid } from "nanoid";
import { LANGUAGES } from "../../../shared/languages.ts";
import { MAX_UPLOAD_ENTRIES } from "../../../shared/protocol/http.ts";
import { newTally, repeat, upload, wordList } from "../load/flood.ts";
import { lettersLeft, openBotRoom, playHangman } from "../load/hangman.ts";
import { openSeats, Seat } from "../load/seat.ts";
import { moveEverywhere, openTables, playPaced } from "../load/table.ts";
import { compare, row } from "../report.ts";
import { readMemory, withServer } from "../servers.ts";
import { makeMany } from "../waiting.ts";

const FULL = { pairs: 500, bots: 50, pupils: 30, voters: 300, seconds: 300 };
const MOVE_MS = 1_000;
const UPLOAD_MS = 3_000;
const RESULTS_MS = 5_000;
const VOTE_SECONDS = 5;
const HOMEWORK_WORDS = 100;

const play = (seat, index, tally) => void playHangman(seat, index, tally, { pauseMs: MOVE_MS });

/** Each sets one part of the load going, counts its moves in the tally, and resolves with its seats. */
const PARTS = {
  "Hangman moves between pairs": (bench, url, tally) =>
    makeMany(bench.count(FULL.pairs / 2), async (index) => {
      const seats = await openSeats([url, url], "hangman");
      for (const seat of seats) play(seat, index, tally);
      return seats;
    }),

  "moves against hard bots, in six languages": (bench, url, tally) =>
    makeMany(bench.count(FULL.bots), async (index) => {
      const seat = await Seat.connect(url);
      await openBotRoom(seat, LANGUAGES[index % LANGUAGES.length]);
      play(seat, index, tally);
      return seat;
    }),

  async "pupils' moves"(bench, url, tally) {
    const teacher = new Seat();
    const words = wordList(HOMEWORK_WORDS).split("\n");
    const homework = { title: "Homework", words: words.map((word) => ({ word })) };
    const { code } = await teacher.fetch(`${url}/api/challenges`, homework);
    repeat(tally, RESULTS_MS, () => teacher.fetch(`${url}/api/challenges/${code}/results`));
    return makeMany(bench.count(FULL.pupils), async (index) => {
      const seat = await Seat.connect(url);
      await seat.ask("room:create", {
        id: nanoid(),
        game: "hangman",
        challenge: code,
        name: `Pupil ${index}`,
      });
      play(seat, index, tally);
      return seat;
    });
  },

  async "the crowd's ballots"(bench, url, tally) {
    const host = await Seat.connect(url);
    const { code: room } = (await host.ask("room:create", { id: nanoid(), game: "hangman" })).room;
    await host.ask("room:add-crowd", { id: nanoid(), room, voteSeconds: VOTE_SECONDS });
    const voters = await makeMany(bench.count(FULL.voters), async () => {
      const seat = await Seat.connect(url);
      await seat.ask("room:watch", { room });
      repeat(tally, 0, () => castBallot(seat, tally));
      return seat;
    });
    play(host, 0, tally);
    return [host, voters];
  },

  uploads(_bench, url, tally) {
    repeat(tally, UPLOAD_MS, async () => {
      const words = wordList(MAX_UPLOAD_ENTRIES, tally.moves);
      const reply = await upload(url, `word,hint\n${words.replace(/$/gm, ',"A hint, of the usual length"')}`);
      if (!reply.ok) throw new Error(`An upload was refused: ${reply.error.message}`);
      tally.moves++;
    });
    return [];
  },
};

/** Votes in the first half of the next vote, and waits for it to close. */
async function castBallot(seat, tally) {
  await seat.until(({ vote }) => vote);
  const { code, vote, view } = seat.room;
  const letters = lettersLeft(view);
  await sleep(Math.random() * VOTE_SECONDS * 500);
  const move = { guess: letters[Math.floor(Math.random() * letters.length)] };
  await seat.wire.ask("room:vote", { room: code, vote: vote.id, move });
  tally.moves++;
  await seat.until((room) => room.vote?.id !== vote.id);
}

async function sample(bench, server) {
  const tallies = new Map(Object.keys(PARTS).map((part) => [part, newTally()]));
  try {
    const tables = await openTables([server], bench.count(FULL.pairs / 2));
    const seats = tables.map((table) => table.seats);
    for (const [part, tally] of tallies) seats.push(await PARTS[part](bench, server.url, tally));
    const rate = (tables.length * 1_000) / MOVE_MS;
    const pairs = await bench.moves("mixed", [server], () =>
      playPaced(tables, rate, bench.seconds(FULL.seconds)),
    );
    await moveEverywhere(tables);
    const [fault] = [...tallies.values()].flatMap(({ faults }) => faults);
    if (fault) throw fault;
    const everyone = seats.flat(Infinity);
    const dropped = everyone.filter(({ wire }) => !wire.isOpen).length;
    return { ...pairs, ...readMemory(server), tallies, people: everyone.length, dropped };
  } finally {
    for (const tally of tallies.values()) tally.isOver = true;
  }
}

export async function mixed(bench) {
  const samples = await bench.interleave(["this"], 1, (build) =>
    withServer(build, [], (server) => sample(bench, server)),
  );
  return compare(samples, [
    row("peak memory", "MB", (s) => s.peakMb, { under: 256 }),
    row("memory at the end", "MB", (s) => s.nowMb),
    row("people", "", (s) => s.people),
    row("people dropped", "", (s) => s.dropped, { exactly: 0 }),
    row("throws between pairs", "", (s) => s.moves),
    ...Object.keys(PARTS).map((part) => row(part, "", (s) => s.tallies.get(part).moves)),
    row("a throw to the opponent, median", "ms", (s) => s.medianMs),
    row("the same, 99th percentile", "ms", (s) => s.p99Ms),
    row("the same, worst", "ms", (s) => s.worstMs),
    row("server's use of a core", "%", (s) => s.busy),
  ]);
}
