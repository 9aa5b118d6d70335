import { describe, expect, it } from "vitest";
import { notesOn, read, refusalOf, wordsIn } from "./support.ts";

const WORDS = ["Otter", "Sea lion", "Émeu", "Yak"];
const HINTS = ["Swims, and holds hands", "Barks on the rocks", "Runs but cannot fly", "Shaggy ox"];
const ENTRIES = WORDS.map((word, index) => ({ word, hint: HINTS[index] }));

const each = (line: (word: string, hint: string, number: number) => string) =>
  WORDS.map((word, index) => line(word, HINTS[index] ?? "", index + 1)).join("\n");

describe("words without hints", () => {
  it.each(
    Object.entries({
      "one a line": each((word) => word),
      "a count first": `4\n${each((word) => word)}`,
      "a column name": `Word\n${each((word) => word)}`,
      "a title over a column name": `Creatures\n\nWORD\n${each((word) => word)}`,
      "a title": `Week 12 spellings\n${each((word) => word)}`,
      "an underlined title": `Creatures\n=========\n${each((word) => word)}`,
      "a title over numbers": `Creatures\nMiss Okafor\n${each((word, _, number) => `${number}) ${word}`)}`,
      sections: "Wet:\nOtter\nSea lion\n\n[Dry]\nÉmeu\n// shaggy\nYak",
      "sections of bullets": "## Zoo\nWet\n- Otter\n- Sea lion\n\nDry\n* **Émeu**\n• Yak",
      "bare numbers": each((word, _, number) => `${number} ${word}`),
      "numbers with no space": each((word, _, number) => `${number}.${word}`),
      "numbers and tabs": each((word, _, number) => `${number}.\t${word}`),
      "hash numbers": each((word, _, number) => `#${number} ${word}`),
      letters: each((word, _, number) => `${"abcd"[number - 1]}) ${word}`),
      "tick boxes": each((word) => `- [ ] ${word}`),
      indents: "\tOtter\nSea lion\n\tÉmeu\n  Yak",
      "frequencies after": each((word, _, number) => `${word} ${900 - number}`),
      "quotes and trailing commas": each((word) => `"${word}",`),
      "one column of CSV": `"Words"\n${each((word) => `"${word}"`)}`,
      "a numbered column": `No,Creature\n${each((word, _, number) => `${number},${word}`)}`,
      "one line of semicolons": WORDS.join("; "),
      "one line of tabs": WORDS.join("\t"),
      "one line of slashes": WORDS.join(" / "),
      "one line of numbers": "1. Otter 2. Sea lion 3. Émeu 4. Yak",
      "one line after a heading": `Creatures: ${WORDS.join(", ")}`,
      "a heading over one line": `Creatures:\n${WORDS.join(", ")}`,
      "thousands of empty rows": `Word,Hint\n${each((word) => `${word},`)}${"\n,".repeat(5_000)}`,
      "wrapped commas": "Otter, Sea lion, Émeu,\nYak",
      "a JSON object of lists": JSON.stringify({ title: "Zoo", words: WORDS, tags: ["wild"] }, null, 2),
      "a Python list": "['Otter', 'Sea lion', 'Émeu', 'Yak',]",
      "fenced JSON": `\`\`\`json\n${JSON.stringify(WORDS)}\n\`\`\``,
    }),
  )("reads %s", async (_, file) => {
    expect(await read(file)).toMatchObject({ words: WORDS.map((word) => ({ word })), skipped: [] });
    expect((await read(file)).words.some(({ hint }) => hint)).toBe(false);
  });

  it.each([
    ["Apollo 13", "101 Dalmatians", "E. coli", "4-wheel drive", "Yo-yo", "Rock 'n' roll", "Alarm at 10:30"],
    ["Ready, steady, go", "Otter", "Yak"],
    ["Name", "Answer", "Hint", "Term"],
    ["Apollo 11", "Apollo 12", "Apollo 13"],
  ])("leaves alone what only looks like layout: %s", async (...words) => {
    expect(await wordsIn(words.join("\n"))).toEqual(words);
  });
});

describe("words with hints", () => {
  it.each(
    Object.entries({
      colons: each((word, hint) => `${word}: ${hint}`),
      "colons under column names": `Word: Hint\n${each((word, hint) => `${word}: ${hint}`)}`,
      "colons under a title": `Creatures\n\n${each((word, hint) => `${word}:${hint}`)}`,
      "numbers and dashes": each((word, hint, number) => `${number}. ${word} – ${hint}`),
      "mixed signs": each((word, hint, number) => `${word}${[" - ", ": ", " = ", "—"][number - 1]}${hint}`),
      brackets: each((word, hint) => `${word} (${hint})`),
      "aligned columns": each((word, hint) => `${word.padEnd(14)}${hint}`),
      tabs: each((word, hint) => `${word}\t${hint}`),
      "CSV with no header": each((word, hint) => `${word},"${hint}"`),
      "CSV with unquoted commas": each((word, hint) => `${word},${hint}`),
      "hints first with no header": each((word, hint) => `${hint};${word}`),
      "a declared separator": `sep=;\nTerm;Definition\n${each((word, hint) => `${word};${hint}`)}`,
      "extra columns": `#,Clue,Level,Answer\n${each((word, hint, number) => `${number},"${hint}",easy,${word}`)}`,
      "a header that names only the hints": `Animal,Clue\n${each((word, hint) => `${word}, "${hint}"`)}`,
      "export details": `Exported,Monday\nBy,Class 4\n\nWort,Hinweis\n${each((word, hint) => `${word},"${hint}"`)}`,
      "a Markdown table": `| Word | Hint |\n|---|:--|\n${each((word, hint) => `| ${word} | ${hint} |`)}`,
      "JSON records": JSON.stringify(ENTRIES),
      "JSON lines": each((word, clue) => JSON.stringify({ clue, word })),
      "JSON pairs": JSON.stringify(ENTRIES.map(Object.values)),
      "a JSON object": JSON.stringify(Object.fromEntries(ENTRIES.map(Object.values))),
    }),
  )("reads %s", async (_, file) => {
    expect(await read(file)).toMatchObject({ words: ENTRIES, skipped: [] });
  });

  it("keeps a word whose hint is missing", async () => {
    expect(await wordsIn("Otter: Swims\nYak:\nEmu: Runs\nGnu\nElk: Antlers")).toEqual([
      "Otter",
      "Yak",
      "Emu",
      "Gnu",
      "Elk",
    ]);
  });

  it("makes a hint one plain line, and says when it is cut", async () => {
    const file = `Word,Hint\nOtter,"\x1b[31mSwims\x1b[0m\nwell"\nYak,${"moo ".repeat(40)}`;
    const [otter, yak] = (await read(file)).words;
    expect(otter?.hint).toBe("Swims well");
    expect(yak?.hint).toHaveLength(100);
    expect(await notesOn(file)).toContain("Line 4: The hint was cut");
  });
});

describe("an ambiguous file", () => {
  it.each([
    ["deer,elk\ndeer,roe\ndeer,red", ["elk", "roe", "red"], "column 1 as their hints"],
    ["elk,gnu,yak\nemu,owl,hen", ["elk", "gnu", "yak", "emu", "owl", "hen"], "a word of its own"],
    ["elk gnu yak", ["elk gnu yak"], 'Line 1 ("elk gnu yak"): Read as one phrase'],
    ["Creatures\n\nElk\nGnu", ["Creatures", "Elk", "Gnu"], 'Line 1 ("Creatures"): Read as a word'],
    ["Elk\nGnu\nAlien: Earth", ["Elk", "Gnu", "Alien"], "Line 3: Read as a word and its hint"],
    ["Elk\nGnu\nYak, emu", ["Elk", "Gnu", "Yak, emu"], 'Line 3 ("Yak, emu"): Read as one phrase'],
    ['Word,Hint\nElk,"Antlers\nGnu,Horns', ["Elk", "Gnu"], "never closed"],
    ["Zoo,\nElk,Antlers\nGnu,Horns", ["Elk", "Gnu"], 'Line 1 ("Zoo,"): Left out as a heading'],
    ["elk, gnu\nemu, owl, hen\nyak", ["elk", "gnu", "emu", "owl", "hen", "yak"], "a word of its own"],
    ["Deer: elk, roe, red\nBirds: emu, owl, hen", ["Deer", "Birds"], "was read as a hint"],
  ])("says how %j was read", async (file, words, note) => {
    expect(await wordsIn(file)).toEqual(words);
    expect(await notesOn(file)).toContain(note);
  });

  it("splits a line at its spaces only when it is too long for a phrase", async () => {
    const words = "aardvark antelope armadillo chameleon crocodile porcupine".split(" ");
    expect(await wordsIn(words.join(" "))).toEqual(words);
    expect(await notesOn(words.join(" "))).toContain("too long to be one phrase");
  });

  it("refuses broken JSON rather than playing its brackets", async () => {
    expect(await refusalOf('["Elk", "Gnu"')).toContain("looks like JSON");
  });
});

it.each([
  ["Week 3: Rivers\n\ndelta\ngorge\nbank\nford", "Week 3: Rivers"],
  ["# *Rivers*\n## Monday\n- delta\n- gorge", "Rivers"],
  ["Rivers:\ndelta\ngorge", "Rivers"],
  ["Rivers,\n,\nWord,Hint\ndelta,the mouth", "Rivers"],
  ["Word,Hint\ndelta,the mouth", undefined],
  ["2\ndelta\ngorge", undefined],
  ["delta\ngorge\n\nBirds:\nwren", undefined],
])("takes the title of %j from a heading above its words", async (file, title) => {
  expect((await read(file)).title).toBe(title);
});

describe("entries", () => {
  it("counts once what differs in case, spacing or Unicode form, and keeps the first spelling", async () => {
    const reading = await read(
      "Sea lion\nSEA\u00a0 LION\nsealion\nÉmeu\ne\u0301meu\nStraße\nSTRASSE\nﬁsh\nfish\nEmeu",
    );
    expect(reading.words.map(({ word }) => word)).toEqual(["Sea lion", "Émeu", "Straße", "fish", "Emeu"]);
    expect(reading.duplicates).toBe(5);
  });

  it.each([
    ["plain text", "Elk\n\n# next\n42\nGnu\nsnake_case\n猫\nCafÃ©", [4, 6, 7, 8]],
    ["CSV with a cell of two lines", 'Word,Hint\r\nElk,"big\r\n\r\ndeer"\r\nx,short\r\n,no word', [5, 6]],
    ["a first word that is slightly odd", "Elk_2\ngnu2\nyak3\nemu4", [1]],
    ["JSON", '[\n"Elk",\n42,\n\n"x"\n]', [3, 5]],
  ])("reports the line of each unplayable entry in %s", async (_, file, lines) => {
    expect((await read(file)).skipped.map(({ line }) => line)).toEqual(lines);
  });

  it.each(["", " \n\n", "# nothing", "Word,Hint\n,\n", "[]"])("says that %j holds no words", async (file) => {
    expect(await refusalOf(file)).toBe("The file holds no words.");
  });

  it("says why, when nothing can be played", async () => {
    expect(await refusalOf("\n猫猫\n犬犬")).toMatch(/no words that can be played. Line 2: .*Latin/);
  });
});
