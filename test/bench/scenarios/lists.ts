import { nanoid } from "nanoid";
import { upload, wordList } from "../load/flood.ts";
import { Seat } from "../load/seat.ts";
import { compare, row } from "../report.ts";
import { withServer } from "../servers.ts";

const ENTRIES = 1_000;

/** One room for each list, and a command to each in rotation. */
async function sample(bench, server, count) {
  const seats = [];
  while (seats.length < count) {
    const { list } = await upload(server.url, wordList(ENTRIES, seats.length));
    const seat = await Seat.connect(server.url);
    await seat.ask("room:create", { id: nanoid(), game: "hangman", options: { list } });
    seats.push(seat);
  }
  const commands = bench.count(4_000);
  const play = async () => {
    for (let sent = 0; sent < commands; sent++) await seats[sent % count].command("room:configure");
  };
  await play();
  return { cpuUs: (await bench.window("lists", [server], play)).cpuUs / commands };
}

export async function lists(bench) {
  const counts = new Map([50, 500].map((full) => [`${bench.count(full)} lists`, bench.count(full)]));
  const [few, many] = counts.keys();
  const samples = await bench.interleave([few, many], 2, (variant) =>
    withServer("this", [], (server) => sample(bench, server, counts.get(variant))),
  );
  return compare(samples, [row("server CPU a command", "µs", (s) => s.cpuUs, { ratio: 1.3 })]);
}
