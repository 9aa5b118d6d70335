import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { loadListFiles } from "../../server/hangman/lists/list-files.ts";
import { Failure } from "../../shared/failure.ts";

import { serve } from "../support/server.ts";

function folderOf(files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), "parlour-lists-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

it("names a folder's lists after their files, and passes over subfolders and hidden files", async () => {
  const folder = folderOf({ "week-3.csv": "Elk", ".DS_Store": "\0\0\0", "~$week.xlsx": "" });
  mkdirSync(join(folder, "old"));
  expect([...(await loadListFiles([folder]))]).toMatchObject([["week-3", { title: "Week 3" }]]);
});

it("lets a host's list replace a shipped one", async () => {
  const lists = await loadListFiles(["data", folderOf({ "fruits.txt": "Fig" })]);
  expect(lists.get("fruits")?.entries).toEqual([{ word: "Fig" }]);
});

it("serves a list that is not Unicode only once its language is named", async () => {
  const folder = folderOf({});
  const words = [join(folder, "tiere.txt")];
  writeFileSync(words[0], "Bär\nLöwe", "latin1");
  await expect(serve({ words })).rejects.toThrow(/tiere.txt is not Unicode.*--language/);
  const { url } = await serve({ words, language: "de" });
  expect((await (await fetch(`${url}/api/info`)).json()).lists).toContainEqual(
    expect.objectContaining({ name: "tiere", size: 2 }),
  );
  expect((await loadListFiles(words, "de")).get("tiere")?.entries).toEqual([
    { word: "Bär" },
    { word: "Löwe" },
  ]);
});

it("reads a host's list of 300,000 words", async () => {
  const text = Array.from({ length: 300_000 }, (_, index) => `ox${index}`).join("\n");
  expect((await loadListFiles([folderOf({ "big.txt": text })])).get("big")?.entries).toHaveLength(300_000);
});

it.each([
  [{}, "missing.txt", /Cannot read .*missing.txt: no such file/],
  [{}, "", /holds no word lists/],
  [{ "blank.txt": "\n" }, "", /blank.txt: The file holds no words/],
  [{ "zoo.txt": "Elk", "zoo.csv": "Gnu" }, "", /both be the list "zoo"/],
])("names the cause when it cannot load %j %s", async (files, name, message) => {
  const load = () => loadListFiles([join(folderOf(files), name)]);
  await expect(load).rejects.toThrow(Failure);
  await expect(load).rejects.toThrow(message);
});

it("refuses a file past the size limit", async () => {
  const file = join(folderOf({ "huge.txt": "" }), "huge.txt");
  truncateSync(file, 33 * 2 ** 20);
  await expect(loadListFiles([file])).rejects.toThrow("at most 32 MB");
});
