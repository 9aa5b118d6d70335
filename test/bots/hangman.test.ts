import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadDictionary } from "../../server/hangman/dictionaries/load.ts";
import { guessCarefully, guessCasually } from "../../shared/games/hangman/bot/guesser.ts";
import { kindOf } from "../../shared/games/hangman/words/dictionary.ts";
import { ALPHABETS, SCRIPTS } from "../../shared/games/hangman/words/letters.ts";
import { BOT_LEVELS } from "../../shared/protocol/views.ts";
import { meanOf, times } from "../bench/bots/figures.ts";
import { guessWord, setWords, spread, wordsOf } from "../bench/bots/hangman.ts";
import { commonWords, holdOut, listed, sample } from "../bench/bots/samples.ts";
import { seededRandom } from "../support/random.ts";

const dictionary = loadDictionary("en");
const words = wordsOf(dictionary);
const COMMON = commonWords();

const listOf = (list) =>
  wordsOf(
    dictionary,
    list.map((word) => ({ word })),
  );
const sightOf = (masked, guessed, remaining = 6) => ({
  masked,
  script: "latin",
  keys: ALPHABETS.latin,
  guessed: [...guessed],
  remaining,
});

function shareSolved(secrets, level, known = words) {
  const random = seededRandom(level);
  return meanOf(secrets.map((word) => guessWord(word, { level, words: known, random }).solved)).mean;
}

describe.each(BOT_LEVELS)("the %s guesser", (level) => {
  test("finishes any word with legal guesses", () => {
    const random = seededRandom(level);
    const phrase = fc.constantFrom(...SCRIPTS).chain((script) => {
      const letter = fc.constantFrom(...ALPHABETS[script], ...(script === "latin" ? "ÉßæQ" : ""));
      const part = fc.string({ unit: letter, minLength: 1, maxLength: 9 });
      return fc.tuple(
        fc.array(part, { minLength: 2, maxLength: 4 }),
        fc.constantFrom("", " ", "'", "-", " 7 "),
      );
    });
    fc.assert(
      fc.property(phrase, fc.integer({ min: 1, max: 12 }), ([parts, gap], attempts) => {
        const { solved, remaining } = guessWord(parts.join(gap), { level, words, random, attempts });
        expect(solved).toBe(remaining > 0);
      }),
      { seed: 5, numRuns: 40 },
    );
  });

  test.each(SCRIPTS)("can reach every key of the %s script", (script) => {
    const random = seededRandom(level);
    for (const key of ALPHABETS[script]) {
      const sight = {
        masked: "__",
        script,
        keys: ALPHABETS[script],
        guessed: ALPHABETS[script].filter((other) => other !== key),
        remaining: 1,
      };
      expect(
        level === "hard" ? guessCarefully(sight, words) : guessCasually(sight, level, dictionary, random),
      ).toBe(key);
    }
  });
});

test.each([
  ["easy", 0.33, 0.5],
  ["normal", 0.63, 0.79],
  ["hard", 0.93, 1],
])("the %s guesser solves between %d and %d of common words", (level, least, most) => {
  const share = shareSolved(spread(COMMON, 250), level);
  expect(share).toBeGreaterThan(least);
  expect(share).toBeLessThan(most);
});

describe("the hard guesser", () => {
  test("solves most words that it has never seen", () => {
    const held = holdOut("en");
    const unknown = spread(held.unknown, 150);
    expect(unknown.filter((word) => kindOf(word, held.dictionary))).toEqual([]);
    expect(shareSolved(unknown, "hard", wordsOf(held.dictionary))).toBeGreaterThan(0.7);
  });

  test("solves three in four of the names, titles, phrases and slang that friends set, and most countries", () => {
    expect(shareSolved(sample("friends"), "hard")).toBeGreaterThanOrEqual(0.75);
    expect(shareSolved(listed("countries"), "hard")).toBeGreaterThan(0.85);
  });

  test.each([
    "London",
    "Paris",
    "Canada",
    "Once in a blue moon",
    "Don't count your chickens",
    "Star-fruit",
    "страна",
    "νερό",
  ])("solves %s", (word) => expect(shareSolved([word], "hard")).toBe(1));

  test("reads accents and capitals as plain letters", () => {
    const guessesAt = (word) => guessWord(word, { level: "hard", words, random: seededRandom(word) }).guessed;
    expect(guessesAt("Naïve CAFÉ")).toEqual(guessesAt("naive cafe"));
  });

  test("says the whole word or phrase when it is sure", () => {
    expect(guessCarefully(sightOf("ele__ant", "elant"), words)).toBe("elephant");
    expect(guessCarefully(sightOf("t_e ele__ant", "elantoi"), words)).toBe("the elephant");
  });

  test("keeps to letters when in doubt, on its last attempt, after a wrong word, and where the word might offend", () => {
    const sure = sightOf("ele__ant", "elant");
    expect(guessCarefully(sightOf("_ight", "ight"), words)).toHaveLength(1);
    expect(guessCarefully({ ...sure, remaining: 1 }, words)).toHaveLength(1);
    expect(guessCarefully({ ...sure, guessed: [...sure.guessed, "elephant"] }, words)).toHaveLength(1);
    expect(guessCarefully(sure, { ...words, suitsStrangers: () => false })).toHaveLength(1);
  });
});

describe.each(BOT_LEVELS)("the %s setter", (level) => {
  test.each([1, 2, 7, 23])("sets all of a list of %i before any word comes again", (size) => {
    const list = spread(COMMON, size);
    const set = setWords(2 * size, level, listOf(list), seededRandom(size)).map(({ word }) => word);
    expect(set.slice(0, size).sort()).toEqual(list.toSorted());
    expect(set.slice(size).sort()).toEqual(list.toSorted());
  });

  test.each([2, 3, 6])("sets no word twice running from a list of %i, and all in each pass", (size) => {
    const list = listOf(spread(COMMON, size));
    const set = setWords(12 * size, level, list, seededRandom(size)).map(({ word }) => word);
    expect(set.filter((word, place) => word === set[place - 1])).toEqual([]);
    for (let start = 0; start < set.length; start += size) {
      expect(new Set(set.slice(start, start + size)).size).toBe(size);
    }
  });

  test(`sets ${level === "easy" ? "only" : "more than"} the words that a list marks as easy`, () => {
    const all = listOf(spread(COMMON, 9));
    const easy = all.list.entries.slice(0, 3);
    const set = setWords(9, level, { ...all, list: { ...all.list, easy } }, seededRandom(level));
    const expected = level === "easy" ? easy : all.list.entries;
    expect(new Set(set.map(({ word }) => word))).toEqual(new Set(expected.map(({ word }) => word)));
  });

  test("gives the word's hint, and reads only a few entries of a huge list", () => {
    let reads = 0;
    const entries = new Proxy(new Array(300_000), {
      get: (list, key) => (key === "length" ? list.length : { word: "яблоко", hint: `Read ${++reads}` }),
    });
    const [entry] = setWords(1, level, wordsOf(dictionary, entries), seededRandom(level));
    expect(entry).toEqual({ word: "яблоко", hint: expect.stringMatching(/^Read/) });
    expect(reads).toBeLessThan(10);
  });
});

test("the normal setter makes every order of a list about as likely", () => {
  const random = seededRandom("orders");
  const list = listOf(["fig", "lime", "pear"]);
  const orders = times(1200, () =>
    setWords(2, "normal", list, random)
      .map(({ word }) => word)
      .join(),
  );
  expect(new Set(orders).size).toBe(6);
  for (const order of new Set(orders)) {
    expect(Math.abs(orders.filter((one) => one === order).length - 200)).toBeLessThan(45);
  }
});

test("the easy setter's words are solved more often than the normal one's, and the hard one's less", () => {
  const list = listOf(COMMON);
  const [easy, normal, hard] = BOT_LEVELS.map((level) =>
    shareSolved(
      setWords(120, level, list, seededRandom(level)).map(({ word }) => word),
      "normal",
    ),
  );
  expect(easy).toBeGreaterThan(normal + 0.1);
  expect(hard).toBeLessThan(normal - 0.1);
});
