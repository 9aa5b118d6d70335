import fc from "fast-check";
import { expect, it } from "vitest";
import { readList } from "../../server/hangman/reader/read.ts";
import { playableWord } from "../../shared/games/hangman/words/entry-checks.ts";
import type { Entry } from "../../shared/games/hangman/words/word-list.ts";
import { MAX_UPLOAD_BYTES } from "../../shared/protocol/http.ts";
import { lengthOf, MAX_HINT_LENGTH, plainLine } from "../../shared/text.ts";
import { attempt, read, refusalOf } from "./support.ts";

const SEEDED = { seed: 20_240_611, numRuns: 300 };

const textOf = (characters: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength, maxLength });
const word = fc.oneof(textOf("abeéñkz", 2, 9), textOf("бгджяю", 2, 9), textOf("βγδλξψ", 2, 9));
const hint = textOf(`ab ,;:|"'-é猫`, 0, 30).map((middle) => plainLine(`It ${middle} is`));
const entries = fc.uniqueArray(fc.record({ word, hint }), { selector: (entry) => entry.word, minLength: 2 });
const saving = fc.record({
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  encoding: fc.constantFrom<BufferEncoding>("utf8", "utf16le"),
  form: fc.constantFrom("NFC", "NFD"),
  tail: fc.constantFrom("", "\n", "\n \n\n"),
});

const quote = (cell = "") => `"${cell.replaceAll('"', '""')}"`;
const table = (separator: string) => (list: Entry[]) =>
  [`Hint${separator}Word`, ...list.map((entry) => quote(entry.hint) + separator + entry.word)].join("\n");
const layout = fc.constantFrom(...[",", ";", "\t"].map(table), (list: Entry[]) =>
  JSON.stringify(list, null, 1),
);

it("reads back any list with hints, however it was laid out and saved", async () => {
  await fc.assert(
    fc.asyncProperty(entries, layout, saving, async (list, write, { lineEnd, encoding, form, tail }) => {
      const text = `\ufeff${write(list)}${tail}`.replaceAll("\n", lineEnd).normalize(form);
      expect(await read(Buffer.from(text, encoding))).toMatchObject({
        words: list,
        duplicates: 0,
        skipped: [],
      });
    }),
    SEEDED,
  );
});

it("accounts for every line as a word, a duplicate or a skipped entry", async () => {
  const line = fc.oneof(word, fc.constantFrom("ab", "AB", "a_b", "猫猫"));
  await fc.assert(
    fc.asyncProperty(fc.array(line), fc.constantFrom("", "- ", "7. "), async (rest, marker) => {
      const lines = ["first", ...rest];
      const { words, duplicates, skipped } = await read(lines.map((text) => marker + text).join("\n"));
      const bad = lines.flatMap((text, index) => (/[_猫]/.test(text) ? index + 1 : []));
      expect(skipped.map((entry) => entry.line)).toEqual(bad);
      expect(words.length + duplicates + skipped.length).toBe(lines.length);
    }),
    SEEDED,
  );
});

const NOUNS =
  "acorn badger cliff delta ember fjord glacier harbour island jungle kettle lantern meadow nettle orchard pebble quarry river".split(
    " ",
  );
const capital = (text) => text[0].toUpperCase() + text.slice(1);
/** Each writes one entry, given its word, its hint and its number. */
const LINE_FORMS = [
  (word) => word,
  (word) => capital(word),
  (word) => `- ${word}`,
  (word, _, number) => `${number}. ${word}`,
  (word, hint) => `${word}: ${hint}`,
  (word, hint) => `${capital(word)} - ${capital(hint)}`,
  (word, hint) => `${word}\t${hint}`,
  (word, hint) => `${word},"${hint}"`,
  (word, hint, number) => `${number};${word};${hint}`,
  (word, hint) => `* **${word}** ${hint}`,
  (word, hint, number) => `${number}) ${word} (${hint})`,
  (word, hint) => `| ${word} | ${hint} |`,
];
const TITLES = [
  "Week 7",
  "# Nature",
  "Nature:",
  "[Nature]",
  "Nature words",
  "Spring Term Homework",
  "Nature\n",
  "Nature\n======",
  "Class 3C Science\nWord",
];
const ODD_LINES = [
  "Unit 12",
  "// checked",
  "More nature:",
  "please learn all of these by Friday",
  "\nExtra Hard Ones",
  "12345",
  "---",
  "",
];

it("accounts for every line, loses no word unannounced and plays no odd line unasked, in any layout", async () => {
  const list = fc.record({
    words: fc.shuffledSubarray(NOUNS, { minLength: 8 }),
    write: fc.constantFrom(...LINE_FORMS),
    title: fc.option(fc.constantFrom(...TITLES)),
    odd: fc.uniqueArray(fc.tuple(fc.constantFrom(3, 6, 99), fc.constantFrom(...ODD_LINES)), {
      selector: ([at]) => at,
      maxLength: 2,
    }),
    lineEnd: fc.constantFrom("\n", "\r\n"),
  });
  await fc.assert(
    fc.asyncProperty(list, async ({ words, write, title, odd, lineEnd }) => {
      const written = words.map((word, index) => write(word, `a clue to ${word.slice(0, 3)}`, index + 1));
      for (const [at, line] of odd.sort(([a], [b]) => b - a)) written.splice(at, 0, line);
      const texts = [title ?? [], written].flat().join("\n").split("\n");
      const { lines, reading } = readList({
        bytes: Buffer.from(texts.join(lineEnd)),
        maxEntries: 99,
        choices: {},
      });

      expect(lines.map(({ line }) => line)).toEqual(texts.flatMap((text, index) => (text ? index + 1 : [])));
      const unplayed = lines.filter(({ fate }) => fate !== "word" && fate !== "hint");
      expect(reading.leftOut).toMatchObject(unplayed.map(({ line, text }) => ({ line, text })));
      const sure = lines.filter(({ fate, question }) => fate === "word" && !question);
      expect(words).toEqual(expect.arrayContaining(sure.map(({ word }) => word.toLowerCase())));
      const found = lines.filter(({ fate, question }) => fate === "word" || question);
      expect(found.map(({ word }) => word.toLowerCase())).toEqual(expect.arrayContaining(words));
      if (!title && odd.length === 0) expect(reading.unsure).toBeUndefined();
    }),
    { ...SEEDED, numRuns: 1_000 },
  );
});

it("gives only playable words and plain hints, or a refusal, for any bytes", async () => {
  const pieces = [...`\n\r\t ,;|:"'[]{}()#-\\\x1b\0é`, "Word", "Hint", "elk", "1.", "sep="];
  const soup = fc.array(fc.constantFrom(...pieces), { size: "medium" }).map((parts) => parts.join(""));
  await fc.assert(
    fc.asyncProperty(fc.oneof(soup, soup, fc.uint8Array({ size: "medium" })), async (file) => {
      const reading = await attempt(file);
      if (typeof reading === "string") return;
      expect(reading.words).not.toEqual([]);
      for (const { word, hint = "" } of reading.words) {
        expect(playableWord(word)).toMatchObject({ word });
        expect(plainLine(hint)).toBe(hint);
        expect(lengthOf(hint)).toBeLessThanOrEqual(MAX_HINT_LENGTH);
      }
    }),
    { ...SEEDED, numRuns: 2_000 },
  );
});

it("takes a list at the limit and refuses one past it, on one line or many", async () => {
  const words = (count: number) => Array.from({ length: count }, (_, index) => `elk${index}`);
  for (const between of ["\n", ","]) {
    expect((await read(words(2_000).join(between))).words).toHaveLength(2_000);
    expect(await refusalOf(words(2_001).join(between))).toContain("at most 2,000 entries");
  }
});

// A step that took quadratic time would need minutes for one of these, and the test would time out.
it.each([
  " ",
  ",",
  '"',
  "[",
  "(",
  " (",
  "\u0323\u0301",
  "\r",
  "- ",
  "1",
  ":",
  "\\",
  "a,",
  "*a ",
  "_",
  "`",
  "<",
  '\t"',
])("finishes an upload of nothing but %j", async (unit) => {
  const run = unit.repeat(MAX_UPLOAD_BYTES / Buffer.byteLength(unit));
  expect((await read(`Elk\nGnu\nYak\nx${run}x`, {}, 1_000_000)).words[0]).toEqual({ word: "Elk" });
});
