import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadListFile } from "../../server/hangman/lists/list-files.ts";
import { shippedLists } from "../../server/hangman/lists/shipped.ts";
import { isRude } from "../../server/manners/rude-words.ts";
import { withoutAnswer } from "../../shared/games/hangman/hint.ts";
import { playableWord } from "../../shared/games/hangman/words/entry-checks.ts";
import { alphabetOf, keyboardFor } from "../../shared/games/hangman/words/keyboard.ts";
import { plainLetters } from "../../shared/games/hangman/words/letters.ts";
import { startingList } from "../../shared/games/hangman/words/word-list.ts";
import { lengthOf, MAX_HINT_LENGTH } from "../../shared/text.ts";

const lists = shippedLists();
const files = [...lists].filter(([, { topics }]) => !topics);
const scriptIn = (language) => ({ ru: "cyrillic", el: "greek" })[language] ?? "latin";
const wordsOf = (entries) => entries.map(({ word }) => word);

test("every file in data/ is a list, and every released name is still one", () => {
  expect(files.map(([name]) => `${name}.txt`).sort()).toEqual(readdirSync("data").sort());
  const released = "animals countries earth-and-space first-words food fruits jobs sports-and-games";
  expect([...lists.keys()]).toEqual(expect.arrayContaining(released.split(" ")));
});

describe.each(files)("the list %s", (name, { entries, easy, language }) => {
  test("is read the same by the reader of players' lists, with no doubt", async () => {
    const { reading } = await loadListFile(`data/${name}.txt`);
    expect(reading).toMatchObject({ words: entries, duplicates: 0, skipped: [] });
    expect(reading.unsure).toBeUndefined();
  });

  test("has playable, polite words, each with a hint that does not hold it", () => {
    expect(entries.length).toBeGreaterThanOrEqual(name === "fruits" ? 45 : 100);
    expect(easy.length).toBeGreaterThanOrEqual(25);
    for (const { word, hint } of entries) {
      expect.soft(playableWord(word)).toEqual({ word, script: scriptIn(language) });
      expect.soft(isRude(word, language), word).toBe(false);
      expect.soft(lengthOf(hint), word).toBeLessThanOrEqual(MAX_HINT_LENGTH);
      expect.soft(withoutAnswer(hint, word)).toBe(hint);
    }
  });
});

test.each(["en", "es", "fr", "de"])("the mix in %s has each word of four or more topics once", (language) => {
  const { entries, topics } = lists.get(startingList(language));
  const letters = wordsOf(entries).map(plainLetters);
  expect(letters.filter((word, place) => letters.indexOf(word) !== place)).toEqual([]);
  expect([...topics.keys()]).toEqual(wordsOf(entries));
  expect(new Set(topics.values()).size).toBeGreaterThanOrEqual(4);
});

test.each(["es", "fr", "de", "ru", "el"])(
  "the words in %s need no key beyond its alphabet when accents count",
  (language) => {
    const lettering = { language, exact: true };
    const needsMore = (word) =>
      keyboardFor(word, scriptIn(language), lettering).length > alphabetOf(lettering).length;
    expect(wordsOf(lists.get(startingList(language)).entries).filter(needsMore)).toEqual([]);
  },
);

test("rare words are for experts alone", () => {
  for (const word of ["Sapodilla", "Cherimoya", "Salmonberry", "Yuzu"]) {
    const holders = [...lists].filter(([, { entries }]) => wordsOf(entries).includes(word));
    expect(holders.map(([name]) => name)).toEqual(["experts"]);
  }
});

test("only the short words for young children show their hints from the start", () => {
  expect([...lists].filter(([, { holdsHints }]) => !holdsHints).map(([name]) => name)).toEqual([
    "first-words",
  ]);
  for (const { word } of lists.get("first-words").entries) expect(word.length).toBeLessThanOrEqual(4);
});
