import { readdirSync } from "node:fs";
import { constants, getPriority } from "node:os";
import { expect, it } from "vitest";
import { ReadingThread } from "../../server/hangman/reader/thread.ts";
import { DAY_MS } from "../../shared/time.ts";
import { ManualClock } from "../support/clock.ts";
import { connectTo, serve } from "../support/server.ts";
import { encode } from "./support.ts";
import { workbook } from "./workbook.ts";

const post = async (server, path, body) =>
  (await fetch(`${server.url}/api/lists${path}`, { method: "POST", body })).json();
const listOf = (file) => ({ bytes: Buffer.from(file), maxEntries: 2_000, choices: {} });

it("reads an upload with the choices in its query, and previews one without storing it", async () => {
  const server = await serve();
  const file = "Tier/Thema/Satz\nElk/Deer/It has antlers\n42/Sums/It is even";
  expect(await post(server, "/preview", file)).toEqual(
    expect.objectContaining({
      remarks: expect.arrayContaining([{ kind: "punctuation", lines: [1, 2, 3], more: 0 }]),
    }),
  );
  const query = "?header=true&separator=/&wordColumn=1&hintColumn=3";
  const preview = await post(server, `/preview${query}`, file);
  expect(preview.entries.map(({ word }) => word)).toEqual(["Elk", "42"]);
  expect(preview.list).toBeUndefined();

  const { reading, list } = await post(server, query, file);
  expect(reading).toEqual({
    words: [{ word: "Elk", hint: "It has antlers" }],
    duplicates: 0,
    skipped: [{ line: 3, reason: "A word needs at least 2 letters." }],
    leftOut: [
      { line: 1, text: "Tier/Thema/Satz", reason: "It is a heading or a comment." },
      { line: 3, text: "42/Sums/It is even", reason: "A word needs at least 2 letters." },
    ],
    notes: [],
  });
  expect(await post(server, `/${list}/keep`)).toEqual({ ok: true, isKept: true });
  expect(await post(server, `/upload-${"x".repeat(22)}/keep`)).toEqual({ ok: true, isKept: false });

  for (const bad of [
    "wordColumn=0",
    "hintColumn=x",
    "header=maybe",
    "encoding=morse",
    "language=xx",
    "keep=a",
    "separator=",
    "sheet=1&sheet=2",
  ]) {
    expect((await post(server, `?${bad}`, file)).error.message).toContain(bad.split("=")[0]);
  }
  expect((await post(server, "", `[${"[],".repeat(170_000)}[]]`)).error.reason).toBe("too_many_entries");
});

it("reads a full list with many columns, above a spreadsheet's thousands of empty rows", async () => {
  const rows = Array.from({ length: 2_000 }, (_, index) => `elk${index},a deer${",1".repeat(40)}`);
  const file = `Word,Hint\n${rows.join("\n")}${"\n,,,,,,,,,".repeat(30_000)}`;
  expect((await post(await serve(), "", file)).reading.words).toHaveLength(2_000);
});

it("takes the language of a file that is not Unicode", async () => {
  const { reading } = await post(await serve(), "?language=ru", encode("кот\nдом", "windows-1251"));
  expect(reading).toMatchObject({ words: [{ word: "кот" }, { word: "дом" }], notes: [] });
});

it.each([
  ["A1048576", '<row r="1048576"><c r="A1048576" t="str"><v>stray</v></c></row>', ""],
  ["XFD1", "", '<c r="XFD1" t="str"><v>stray</v></c>'],
  ["XFD1048576", '<row r="1048576"><c r="XFD1048576" t="str"><v>stray</v></c></row>', ""],
])("reads a workbook with a stray cell at %s within a small heap", async (_, lastRow, lastCell) => {
  const words = ["elk", "gnu", "yak"];
  const rows = words.map((word, index) => `<row><c t="str"><v>${word}</v></c>${index ? "" : lastCell}</row>`);
  const thread = new ReadingThread({ heapMegabytes: 48, timeMs: 50_000, maxWaiting: 1 });
  const { reading } = await thread.read(listOf(workbook({ Vast: rows.join("") + lastRow })));
  expect(reading.words).toEqual(words.map((word) => ({ word })));
  expect(JSON.stringify(reading)).toContain(lastRow ? "stray" : "Cells past the last column");
});

it.runIf(process.platform === "linux")("reads at a lower priority than moves are served", async () => {
  const threads = () => readdirSync("/proc/self/task").map(Number);
  const [earlier, priority] = [threads(), getPriority()];
  await new ReadingThread({ heapMegabytes: 48, timeMs: 50_000, maxWaiting: 1 }).read(listOf("Elk"));
  const started = threads().filter((id) => !earlier.includes(id));
  expect(started.map((id) => getPriority(id))).toContain(constants.priority.PRIORITY_BELOW_NORMAL);
  expect(getPriority()).toBe(priority);
});

it("lets addresses take turns, and the players at one address", async () => {
  const thread = new ReadingThread({ heapMegabytes: 128, timeMs: 50_000, maxWaiting: 10 });
  const order = [];
  const send = async (address, player) => {
    const { error } = await thread.read(listOf("Elk"), { address, player });
    order.push(error?.reason ?? player);
  };
  const flood = [1, 2, 3, 4].map(() => send("school", "pupil"));
  await Promise.all([...flood, send("school", "teacher"), send("school", "late"), send("home", "parent")]);
  expect(order).toEqual(["reader_busy", "pupil", "parent", "teacher", "pupil", "pupil", "pupil"]);
});

it("refuses a file that would fill its thread's memory, and then reads on", async () => {
  const thread = new ReadingThread({ heapMegabytes: 48, timeMs: 50_000, maxWaiting: 4 });
  const vast = { ...listOf("elk\n".repeat(2_000_000)), maxEntries: 2_000_000 };
  const [first, next] = await Promise.all([thread.read(vast), thread.read(listOf("Elk"))]);
  expect(first.error.reason).toBe("too_large");
  expect(next.entries).toEqual([{ word: "Elk" }]);
});

it("gives up on a file that takes too long", async () => {
  const thread = new ReadingThread({ heapMegabytes: 128, timeMs: 1, maxWaiting: 1 });
  expect((await thread.read(listOf("Elk"))).error.reason).toBe("too_large");
});

it("refuses 31 MB of short words within a small heap", async () => {
  const thread = new ReadingThread({ heapMegabytes: 400, timeMs: 50_000, maxWaiting: 1 });
  const reply = await thread.read({ ...listOf("ab ".repeat(10_800_000)), maxEntries: 500_000 });
  expect(reply.error.reason).toBe("too_many_entries");
});

it("a room that is played for longer than a list is kept still has its own list", async () => {
  const clock = new ManualClock();
  const server = await serve({}, { clock });
  const { list } = await (await fetch(`${server.url}/api/lists`, { method: "POST", body: "quince" })).json();
  const player = await connectTo(server);
  const { code } = await player.must("room:create", { game: "hangman", options: { list } });
  for (let day = 0; day < 200; day += 5) {
    clock.advance(5 * DAY_MS);
    await player.must("room:configure", { muted: true });
  }
  await server.close();
  const again = await connectTo(await serve({ dataDir: server.dataDir }, { clock }), { token: player.token });
  expect(await again.send("room:suggest", { room: code })).toEqual({ ok: true, word: "quince" });
});
