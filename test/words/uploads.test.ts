import { expect, it } from "vitest";
import { ReadingThread } from "../../server/hangman/reader/thread.ts";
import { serve } from "../support/server.ts";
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
    notes: ["Line 1: Read as a heading or comment, and left out."],
  });
  expect(await post(server, `/${list}/keep`)).toEqual({ ok: true, isKept: true });
  expect(await post(server, `/upload-${"x".repeat(22)}/keep`)).toEqual({ ok: true, isKept: false });

  for (const bad of [
    "wordColumn=0",
    "hintColumn=x",
    "header=maybe",
    "encoding=morse",
    "separator=",
    "sheet=1&sheet=2",
  ]) {
    expect((await post(server, `?${bad}`, file)).error.message).toContain(bad.split("=")[0]);
  }
  expect((await post(server, "", `[${"[],".repeat(170_000)}[]]`)).error.reason).toBe("too_many_entries");
});

it("refuses a file that would fill its thread's memory, and a queue that is too long, and then reads on", async () => {
  const thread = new ReadingThread({ heapMegabytes: 128, timeMs: 50_000, maxWaiting: 2 });
  const farCorner = workbook({ Vast: '<row r="9000"><c r="XFD9000"><v>1</v></c></row>' });
  const [vast, next, late] = await Promise.all(
    [farCorner, "Elk", "Gnu"].map((file) => thread.read(listOf(file))),
  );
  expect(vast.error.reason).toBe("too_large");
  expect(next.entries).toEqual([{ word: "Elk" }]);
  expect(late.error.code).toBe("unavailable");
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
