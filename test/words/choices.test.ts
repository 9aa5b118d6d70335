import { describe, expect, it } from "vitest";
import { read, refusalOf, wordsIn } from "./support.ts";
import { workbook } from "./workbook.ts";

const PAIRS = [
  { word: "plum", hint: "has a stone" },
  { word: "star fruit", hint: "five points" },
  { word: "fig", hint: "full of seeds" },
];
const each = (line) => PAIRS.map(({ word, hint }, index) => line(word, hint, index)).join("\n");

describe("a file that says how it is laid out", () => {
  it.each(
    Object.entries({
      "names, among other columns": `Unit,Name,Key term,Meaning\n${each((word, hint) => `Fruit,Ann,${word},${hint}`)}`,
      "names in Russian": `Перевод;Слово\n${each((word, hint) => `${hint};${word}`)}`,
      "Anki's own columns": `#separator:Semicolon\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n${each((word, hint, n) => `"#x;Yz${n}";Basic;Food;${word};${hint};ripe`)}`,
      "Anki's column names": `#separator:pipe\n#columns:Level|Clue|Word\n${each((word, hint) => `easy|${hint}|${word}`)}`,
      "Anki's HTML": `#separator:tab\r\n#html:true\r\n${each((word, hint) => `<i>${word}</i>[sound:a.mp3]\t<div>${hint.replace(" ", "&nbsp;<br/>")}</div>`)}`,
      "bold words": each(
        (word, hint, n) =>
          [`- **${word}** \`${hint}\``, `- **${word}:** ${hint}`, `- **${word}** – ${hint}`][n],
      ),
      "two columns with no names": each((word, hint) => `${word}\t${hint}`),
      "a column that is neither": `Word,Level,Help\n${each((word, hint) => `${word},easy,${hint}`)}`,
      "a sign of its own": each((word, hint) => `${word} ~ ${hint}`),
      "a doubled sign": each((word, hint) => `${word} && ${hint}`),
      "bracketed words": each((word, hint) => `[${word}] (${hint})`),
      "double colons": each((word, hint) => `${word} :: ${hint}`),
      "pairs on one line": each((word, hint) => `${word}: ${hint}`).replaceAll("\n", "; "),
      "a JSON pair on each line": each((word, hint) => JSON.stringify([word, hint])),
      "JSON records under their words": JSON.stringify(
        Object.fromEntries(PAIRS.map(({ word, hint }) => [word, { hint }])),
      ),
      "JSON in groups": JSON.stringify([{ topic: "Fruit", words: PAIRS }]),
    }),
  )("is read without doubt: %s", async (_, file) => {
    const { words, skipped, unsure } = await read(file);
    expect({ words, skipped, unsure }).toEqual({ words: PAIRS, skipped: [] });
  });
});

describe("a guess", () => {
  const columns = { header: true, wordColumn: 2, hintColumn: 3 };
  it.each([
    ["--header", `Frucht;Der kurze Sinn\n${each((word, hint) => `${word};${hint}`)}`, { header: true }],
    ["--header", `Obst - Englisch\n${each((word, hint) => `${word} - ${hint}`)}`, { header: true }],
    ["--header", `Week 3,\n,\nObst,Englisch\n${each((word, hint) => `${word},${hint}`)}`, { header: true }],
    ["--word-column", `Thema,Obst,Satz\n${each((word, hint, n) => `t${n}x,${word},${hint}`)}`, columns],
    ["--word-column", `Kind,Fruit,Clue\n${each((word, hint, n) => `g${n}x,${word},${hint}`)}`, columns],
  ])("is unsure and names %s, until it is settled: %j", async (flag, file, choices) => {
    const guess = await read(file);
    expect(guess.unsure).toBe(true);
    expect(guess.notes.at(-1)).toContain(flag);
    const { words, unsure } = await read(file, choices);
    expect({ words, unsure }).toEqual({ words: PAIRS });
  });

  it("passes over a column of topics, and one that is mostly empty", async () => {
    const file = each((word, hint, n) => `Fruit,${word},${hint},${n ? "" : "I ate a plum at noon."}`);
    expect(await read(file)).toMatchObject({ words: PAIRS, unsure: true });
  });
});

it.each([
  ["Word\nElk", { header: false }, ["Word", "Elk"]],
  ["Deer\nElk\nRoe", { header: true }, ["Elk", "Roe"]],
  ["Elk,Gnu\nYak,Emu", { wordColumn: "all" }, ["Elk", "Gnu", "Yak", "Emu"]],
  ["Elk: Deer\nGnu: Antelope", { wordColumn: 2 }, ["Deer", "Antelope"]],
  ["Zoo:\nElk\nGnu\nYak", { keep: [1], leaveOut: [3] }, ["Zoo", "Elk", "Yak"]],
  ["elk gnu yak", { separator: " " }, ["elk", "gnu", "yak"]],
  ["Alien: Earth\nHi, Mum", { separator: "\n" }, ["Alien: Earth", "Hi, Mum"]],
])("reads %j with %j", async (file, choices, words) => {
  expect(await wordsIn(file, choices)).toEqual(words);
});

it.each([
  ["he/she\nand/or\nhis/her", ["he/she", "and/or", "his/her"], true],
  ["AC/DC: a band\nand/or: either", ["AC/DC", "and/or"], undefined],
  ["No pain, no gain: Work hard\nEasy does it: Go gently", ["No pain, no gain", "Easy does it"], undefined],
  ["verb: an action, word, or state\nnoun: a thing", ["verb", "noun"], undefined],
  ["Unit 4 - Deer\nelk - large\nroe - small", ["elk", "roe"], undefined],
])("does not take the punctuation in %j for a separator", async (file, words, unsure) => {
  expect(await wordsIn(file)).toEqual(words);
  expect((await read(file)).unsure).toBe(unsure);
});

it("joins the hints of a JSON record that has several", async () => {
  const { words } = await read(JSON.stringify([{ word: "fig", hints: ["sweet", "soft"] }]));
  expect(words).toEqual([{ word: "fig", hint: "sweet; soft" }]);
});

it("finds no words in JSON that is nested too deeply to hold any", async () => {
  expect(await refusalOf("[".repeat(100_000) + "]".repeat(100_000))).toBe("The file holds no words.");
});

it("refuses a column that is not there", async () => {
  expect(await refusalOf("Elk,Deer\nGnu,Antelope", { hintColumn: 3 })).toContain("no column");
});

it("keeps words that differ only in an accent, or in ß", async () => {
  const words = ["año", "ano", "schön", "schon", "Maße", "Masse"];
  expect(await wordsIn(words.join("\n"))).toEqual(words);
});

it("takes the words of JSON exactly as they are written", async () => {
  const words = [{ word: "word", hint: "hint" }, { word: "1. Mai", hint: "(a day)" }, { word: "Week 3:" }];
  expect((await read(JSON.stringify(words))).words).toEqual(words);
});

describe("a workbook", () => {
  const rows = [
    ["Week 3"],
    [],
    ["No", "Word", "Hint"],
    ...PAIRS.map(({ word, hint }, n) => [n + 1, word, hint]),
  ];

  it("is read as the same table would be, with its row numbers", async () => {
    const { words, skipped, unsure } = await read(workbook({ Empty: [], Fruit: [...rows, [4, 1066]] }));
    expect({ words, skipped, unsure }).toMatchObject({
      words: PAIRS,
      skipped: [{ line: 7 }],
      unsure: undefined,
    });
  });

  it("asks which sheet is meant", async () => {
    const file = workbook({ Deer: [["Elk"], ["Roe"]], Fruit: rows });
    expect(await read(file)).toMatchObject({ words: PAIRS, unsure: true });
    expect(await wordsIn(file, { sheet: 1 })).toEqual(["Elk", "Roe"]);
    expect(await refusalOf(file, { sheet: 3 })).toContain("no sheet");
  });

  it("passes over a chart and a hidden sheet, and says that one was hidden", async () => {
    const sheets = { Chart: undefined, Deer: [["Elk"], ["Roe"]], Fruit: rows };
    const file = workbook(sheets, { hidden: "Fruit" });
    const { words, notes, unsure } = await read(file);
    expect({ words, unsure }).toEqual({ words: [{ word: "Elk" }, { word: "Roe" }] });
    expect(notes.join()).toContain("hidden sheet");
    expect((await read(file, { sheet: 3 })).words).toEqual(PAIRS);
  });

  it("takes a row in another font for a heading, and writes a date as one", async () => {
    const styles = '<xf fontId="0"/><xf fontId="1"/><xf fontId="0" numFmtId="14"/>';
    const row = (word, style) => `<row><c t="str" s="${style}"><v>${word}</v></c></row>`;
    const titled = workbook({ A: row("deer", 1) + row("elk", 0) + row("roe", 0) }, { styles });
    expect(await read(titled)).toMatchObject({ title: "deer", unsure: true });
    const dated = workbook(
      { A: '<row><c t="str"><v>moon</v></c><c s="2"><v>25404</v></c></row>' },
      { styles },
    );
    expect((await read(dated, { hintColumn: 2 })).words).toEqual([{ word: "moon", hint: "1969-07-20" }]);
  });

  it("leaves out a hidden row, and asks about it", async () => {
    const file = workbook({ Deer: [["Elk"], Object.assign(["Red"], { isHidden: true }), ["Roe"]] });
    expect(await read(file)).toMatchObject({ leftOut: [{ line: 2, text: "Red" }], unsure: true });
    expect(await wordsIn(file, { keep: [2] })).toEqual(["Elk", "Red", "Roe"]);
  });

  it("gives the word that was typed for a true or false cell", async () => {
    const words = [["juste"], [false], [true]];
    expect(await read(workbook({ Feuil1: words }))).toMatchObject({
      words: [{ word: "juste" }, { word: "faux" }, { word: "vrai" }],
      unsure: true,
    });
    const { words: told, unsure } = await read(workbook({ A: words }), { language: "es" });
    expect([told[1], unsure]).toEqual([{ word: "falso" }, undefined]);
  });

  it("is refused if it unpacks to too much", async () => {
    expect(await refusalOf(workbook({ Blank: " ".repeat(17 * 2 ** 20) }))).toContain(
      "far more than a word list",
    );
  });
});
