import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { readList } from "../../server/hangman/reader/read.ts";
import { encode, notesOn, read, refusalOf, wordsIn } from "./support.ts";

it.each([
  ["fr", "windows-1252", "cœur élève garçon"],
  ["fr", "windows-1252", "été"],
  ["es", "windows-1252", "o’clock piñata"],
  ["de", "windows-1252", "Äpfel Grüße Öl"],
  ["ru", "windows-1251", "КОТ СОБАКА"],
  ["el", "windows-1253", "μήλο αχλάδι κεράσι"],
])("reads a list in %s as %s (%s)", async (language, label, list) => {
  const file = encode(list.replaceAll(" ", "\r\n"), label);
  expect(await wordsIn(file, { language })).toEqual(list.split(" "));
  expect((await read(file, { language })).unsure).toBeUndefined();
});

it("is unsure of a file that is not Unicode until its language is named", async () => {
  const file = encode("été\nforêt", "windows-1252");
  expect(await read(file)).toMatchObject({ words: [{ word: "été" }, { word: "forêt" }], unsure: true });
  expect(await notesOn(file)).toMatch(/not UTF-8.*--language/s);
  expect(await wordsIn("été\nforêt", { language: "ru" })).toEqual(["été", "forêt"]);
});

it.each([
  ["windows-1250", "jabłko śliwka żółw"],
  ["windows-1254", "ağaç ışık şeker"],
  ["koi8-r", "яблоко груша слива"],
  ["ibm866", "яблоко груша слива"],
  ["macintosh", "été garçon forêt"],
])("offers the spelling of %s (%s), and reads it when told", async (encoding, list) => {
  const file = encode(list.replaceAll(" ", "\r\n"), encoding);
  const { spellings } = readList({ bytes: file, maxEntries: 9, choices: {} });
  expect(spellings.map(({ text }) => text)).toContain(list.replaceAll(" ", ", "));
  expect(await wordsIn(file, { encoding })).toEqual(list.split(" "));
  expect((await read(file, { encoding })).unsure).toBeUndefined();
});

it.each(["BMW\nCitroën", "OTTO\nANNA", "Elk\nGnu\n\x1a"])(
  "does not take %j for a binary file",
  async (text) => {
    expect(await wordsIn(text)).toEqual(text.split("\n").slice(0, 2));
  },
);

it("finds the first accent of a long file", async () => {
  expect(await wordsIn(`${"\n".repeat(320_000)}Émeu`)).toEqual(["Émeu"]);
});

it.each(["Émeu\nYak", "ёжик\nкот"])("reads %j as UTF-16 of either order, marked or not", async (text) => {
  for (const mark of ["\ufeff", ""]) {
    expect(await wordsIn(Buffer.from(mark + text, "utf16le"))).toEqual(text.split("\n"));
    expect(await wordsIn(Buffer.from(mark + text, "utf16le").swap16())).toEqual(text.split("\n"));
  }
});

it("plays no garbled word of a damaged UTF-8 file", async () => {
  const file = Buffer.concat([Buffer.from("Émeu\nCafé\n"), Buffer.from("Pi\xf1a", "latin1")]);
  expect(await read(file)).toMatchObject({ skipped: [{ line: 1 }, { line: 2 }], unsure: true });
  expect(await read(file, { encoding: "utf-8" })).toMatchObject({
    words: [{ word: "Émeu" }, { word: "Café" }],
    skipped: [{ line: 3 }],
  });
});

it("does not take one zero byte for UTF-16", async () => {
  expect(await wordsIn("Elk\0\nGnu")).toEqual(["Elk", "Gnu"]);
});

it("drops the invisible characters that copying and joining files leave", async () => {
  expect(await wordsIn("\ufeffElk\u200b\n\ufeffAnte\u00adlope\0\0\n\x1a")).toEqual(["Elk", "Antelope"]);
});

it.each([
  ["a workbook", Buffer.from("PK\x03\x04[Content_Types].xml")],
  ["a workbook", Buffer.from("d0cf11e0a1b11ae1", "hex")],
  ["a PDF", "%PDF-1.7\nElk"],
  ["a rich-text document", "{\\rtf1 Elk}"],
  ["a web page", "<!DOCTYPE html>\n<p>Elk</p>"],
  ["a compressed archive", gzipSync("Elk\nGnu")],
  ["a binary file", Uint8Array.from({ length: 999 }, (_, index) => index * 37)],
])("tells the owner of %s how to save it as CSV", async (_, file) => {
  expect(await refusalOf(file)).toMatch(/^This is .*Save As.*CSV/);
});
