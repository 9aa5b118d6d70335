import { nanoid } from "nanoid";
import { Gallery } from "../load/gallery.ts";
import { Seat } from "../load/seat.ts";
import { openTables, playFlatOut, playPaced } from "../load/table.ts";
import { median, percentile } from "../measure.ts";
import { compare, figure, row } from "../report.ts";
import { withServer } from "../servers.ts";
import { atRate, makeMany } from "../waiting.ts";

const VOTING_SECONDS = 3;

/** No word of these has one of these letters, so that the word outlasts the votes. */
const [WORD, LETTERS] = ["aeiou", [..."bcdfghjklmnp"]];

/** The most of these moments that any one second holds. */
function mostInASecond(times) {
  return Math.max(0, ...times.map((from) => times.filter((at) => at >= from && at < from + 1_000).length));
}

/** A different word for each number, and for each count of attempts left, since none may be played twice. */
function wordFor(index, remaining) {
  return [...`${remaining}0${index + 10_000}`].map((digit) => LETTERS[digit]).join("");
}

/** Everyone votes, spread over three seconds, and then the host closes the vote. */
async function holdVote({ host, screen, gallery, isByWords }) {
  const { code: room, vote, view } = host.room;
  const choices = LETTERS.filter((letter) => !view.guessed.includes(letter));
  const updates = [];
  screen.onView = () => screen.room.vote?.id === vote.id && updates.push(performance.now());
  await atRate(gallery.seats.length / VOTING_SECONDS, VOTING_SECONDS, (index) =>
    gallery.seats[index % gallery.seats.length].wire.ask("room:vote", {
      room,
      vote: vote.id,
      move: { guess: isByWords ? wordFor(index, view.remaining) : choices[index % choices.length] },
    }),
  );
  const counted = (await host.ask("room:watch", { room })).room.vote.voters;
  const seen = gallery.allSee((seat) => seat.room.lastVote?.id === vote.id);
  const closedAt = performance.now();
  await host.ask("room:close-vote", { id: nanoid(), room, vote: vote.id });
  await seen;
  if (counted !== gallery.seats.length)
    throw new Error(`${counted} of ${gallery.seats.length} ballots were counted.`);
  return { lastMs: performance.now() - closedAt, updates: mostInASecond(updates) };
}

async function sample(bench, server, { size, isByWords }) {
  const tables = await openTables([server], bench.count(100));
  await playFlatOut(tables, bench.warmUp(1));
  const [host, screen] = await Promise.all([server.url, server.url].map(Seat.connect));
  const { room } = await host.ask("room:create", {
    id: nanoid(),
    game: "hangman",
    options: { attempts: 12 },
  });
  await host.ask("room:add-crowd", { id: nanoid(), room: room.code, voteSeconds: 60 });
  await screen.ask("room:watch", { room: room.code, screen: true });
  const gallery = new Gallery();
  await makeMany(size, () => gallery.admit(server.url, room.code));
  await host.command("room:move", { word: WORD });
  await gallery.allSee((seat) => seat.room.vote && seat.room.spectators === size);

  const crowd = { host, screen, gallery, isByWords };
  await holdVote(crowd);
  const alone = await bench.window(`voters-${size}${isByWords ? "-words" : ""}`, [server], () =>
    holdVote(crowd),
  );
  const [votes, others] = [[], []];
  while (votes.length < 4) {
    const beside = playPaced(tables, bench.count(200), VOTING_SECONDS + 0.5);
    votes.push(await holdVote(crowd));
    others.push(...(await beside));
  }
  return { size, cpuUs: alone.cpuUs, votes, othersMs: percentile(others, 99) };
}

const ROWS = [
  row("server CPU a vote, for each voter", "µs", (s) => s.cpuUs / s.size),
  row("from the close to the last voter, median", "ms", (s) => median(s.votes.map(({ lastMs }) => lastMs))),
  row("the same, worst", "ms", (s) => Math.max(...s.votes.map(({ lastMs }) => lastMs)), { under: 500 }),
  row(
    "most updates to the screen in a second",
    "",
    (s) => Math.max(...s.votes.map(({ updates }) => updates)),
    {
      under: 5,
    },
  ),
  row("other rooms' 99th percentile", "ms", (s) => s.othersMs, { under: 50 }),
];

export async function voters(bench) {
  const samples = await bench.interleave(bench.builds, 1, (build) =>
    withServer(build, [], (server) => sample(bench, server, { size: bench.count(5_000) })),
  );
  return compare(samples, ROWS);
}

export async function crowds(bench) {
  const [few, many] = [500, 5_000].map((full) => bench.count(full));
  const variants = new Map([
    [`${figure(few)} voters`, { size: few }],
    [`${figure(many)} voters`, { size: many }],
    [`${figure(many)} voters, a word each`, { size: many, isByWords: true }],
  ]);
  const samples = await bench.interleave([...variants.keys()], 2, (variant) =>
    withServer("this", [], (server) => sample(bench, server, variants.get(variant))),
  );
  return compare(samples, ROWS);
}
