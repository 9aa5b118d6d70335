import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { encode, notesOn, read, refusalOf, wordsIn } from "./support.ts";

it.each([
  ["windows-1252", "cœur élève garçon"],
  ["windows-1252", "æble rødbede blåbær"],
  ["windows-1252", "o’clock piñata"],
  ["windows-1252", "Äpfel Grüße Öl"],
  ["windows-1250", "jabłko śliwka żółw"],
  ["windows-1250", "třešeň hruška čaj"],
  ["iso-8859-2", "książka śliwka"],
  ["windows-1251", "яблоко груша слива"],
  ["windows-1254", "ağaç ışık şeker çocuk öğretmen kuş balık yağmur"],
  ["windows-1251", "їжак сонце місяць"],
  ["koi8-r", "яблоко груша слива"],
  ["ibm866", "яблоко груша слива"],
  ["windows-1253", "μήλο αχλάδι κεράσι"],
  ["macintosh", "été garçon forêt"],
])("reads %s (%s) and says that it guessed", async (label, list) => {
  const file = encode(list.replaceAll(" ", "\r\n"), label);
  expect(await wordsIn(file)).toEqual(list.split(" "));
  expect(await notesOn(file)).toMatch(/not UTF-8, so it was read as [\w-]+.*--encoding/s);
  expect((await read(file)).unsure).toBe(true);
});

it.each([
  ["windows-1254", "ağaç ışık şeker"],
  ["windows-1251", "КОТ СОБАКА"],
])("is unsure of %s that is too short to tell (%s), and reads it when told", async (encoding, list) => {
  const file = encode(list.replaceAll(" ", "\r\n"), encoding);
  expect((await read(file)).unsure).toBe(true);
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
  expect(await wordsIn(`${"# plain\n".repeat(40_000)}Émeu`)).toEqual(["Émeu"]);
});

it.each(["Émeu\nYak", "ёжик\nкот"])("reads %j as UTF-16 of either order, marked or not", async (text) => {
  for (const mark of ["\ufeff", ""]) {
    expect(await wordsIn(Buffer.from(mark + text, "utf16le"))).toEqual(text.split("\n"));
    expect(await wordsIn(Buffer.from(mark + text, "utf16le").swap16())).toEqual(text.split("\n"));
  }
});

it("loses only the damaged line of a UTF-8 file", async () => {
  const file = Buffer.concat([Buffer.from("Émeu\nCafé\n"), Buffer.from("Pi\xf1a", "latin1")]);
  expect(await read(file)).toMatchObject({
    words: [{ word: "Émeu" }, { word: "Café" }],
    skipped: [{ line: 3 }],
  });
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
