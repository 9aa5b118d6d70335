import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadDictionary } from "../../server/hangman/dictionaries/load.ts";
import { guessCarefully } from "../../shared/games/hangman/bot/guesser.ts";
import { alphabetOf } from "../../shared/games/hangman/words/keyboard.ts";
import { chanceOf, chanceOfEnd, stepFrom } from "../../shared/games/hangman/words/spelling.ts";
import { startingList } from "../../shared/games/hangman/words/word-list.ts";
import { LANGUAGES } from "../../shared/languages.ts";
import { BOT_LEVELS } from "../../shared/protocol/views.ts";
import { meanOf, times } from "../bench/bots/figures.ts";
import { guessWord, spread, wordsOf } from "../bench/bots/hangman.ts";
import { commonWords, listed } from "../bench/bots/samples.ts";
import { seededRandom } from "../support/random.ts";

const wordsIn = (language) => wordsOf(loadDictionary(language));

function shareSolved(secrets, language, level, exact = false) {
  const table = { level, words: wordsIn(language), random: seededRandom(level), exact };
  return meanOf(spread(secrets, 150).map((word) => guessWord(word, table).solved)).mean;
}

describe.each(LANGUAGES)("in %s", (language) => {
  test("every level finishes any word with legal guesses, whether accents count or not", () => {
    const words = wordsIn(language);
    const texts = ["aeñÉßœçŁ", "аеёйїўЩ", "αάσςΐΩ"].map((letters) =>
      fc.array(fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 8 }), {
        minLength: 1,
        maxLength: 3,
      }),
    );
    fc.assert(
      fc.property(fc.oneof(...texts), fc.constantFrom(...BOT_LEVELS), fc.boolean(), (parts, level, exact) => {
        const table = { level, words, random: seededRandom(level), attempts: 12, exact };
        const { solved, remaining } = guessWord(parts.join(" "), table);
        expect(solved).toBe(remaining > 0);
      }),
      { seed: 5, numRuns: 60 },
    );
  });

  test("the hard guesser solves four common words in five, and each level more than the one before", () => {
    const common = commonWords(language);
    const [easy, normal, hard] = BOT_LEVELS.map((level) => shareSolved(common, language, level));
    expect(hard).toBeGreaterThan(0.8);
    expect(normal).toBeLessThan(hard - 0.1);
    expect(easy).toBeLessThan(normal - 0.1);
  });

  test("the spelling model gives every letter a chance after any others, and they add up to about one", () => {
    const { spelling, codes } = loadDictionary(language);
    for (let state = 0; state < spelling.shorter.length; state += 499) {
      const chances = times(codes.plainCount, (letter) => chanceOf(stepFrom(spelling, state, letter)));
      chances.push(chanceOfEnd(spelling, state));
      expect(Math.min(...chances)).toBeGreaterThan(0);
      expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 1);
    }
  });
});

test.each(["es", "fr", "de"])(
  "the hard guesser solves four in five of the words of the %s lists",
  (language) => {
    for (const exact of [false, true]) {
      expect(shareSolved(listed(startingList(language)), language, "hard", exact)).toBeGreaterThan(0.8);
    }
  },
);

test.each([
  ["es", false, "cumplea_os", "cumpleaosn", "cumpleaños"],
  ["es", true, "murci_lago", "murcilagoe", "murciélago"],
  ["de", true, "Eichh_rnchen", "eichrnao", "eichhörnchen"],
])(
  "in %s with exact %s, the hard guesser fills %s with its accent",
  (language, exact, masked, guessed, word) => {
    const sight = {
      masked,
      script: "latin",
      keys: alphabetOf({ language, exact }),
      exact,
      guessed: [...guessed],
      remaining: 6,
    };
    const words = wordsIn(language);
    expect(guessCarefully(sight, words)).toBe(word);
    expect(guessCarefully({ ...sight, remaining: 1 }, words)).toBe(word[masked.indexOf("_")]);
  },
);

test.each([
  ["a compound", "Gurkenwärmflasche"],
  ["a compound with a linking s", "Geburtstagspinguin"],
  ["a word written without umlauts", "Kaesewuerfel"],
  ["an English title", "Back to the Future"],
])("in German the hard guesser solves %s", (_, word) => {
  const table = { level: "hard", words: wordsIn("de"), random: seededRandom(word) };
  expect(guessWord(word, table).solved).toBe(true);
});

test("in German the hard guesser completes a compound from its parts, where the spelling alone would mislead", () => {
  const sight = { script: "latin", keys: alphabetOf({ language: "de" }), remaining: 1 };
  const guess = (masked) =>
    guessCarefully({ ...sight, masked, guessed: [...new Set(masked.replace("_", ""))] }, wordsIn("de"));
  expect(["gurken_ampir", "tomaten_oghurt", "sofa_ebra"].map(guess)).toEqual(["v", "j", "z"]);
});
