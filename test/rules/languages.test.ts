import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { hangman } from "../../shared/games/hangman/game.ts";
import { playableWord } from "../../shared/games/hangman/words/entry-checks.ts";
import { ALPHABETS, lettersOf } from "../../shared/games/hangman/words/letters.ts";
import { LANGUAGES } from "../../shared/languages.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { accepted, table } from "./table.ts";

const at = table();
const start = (options) => hangman.start(hangman.schemas.options.parse(options), 0, at);
const set = (word, options = {}) => accepted(hangman.play(start(options), 0, { word }, at)).state;
const guess = (state, text, where = at) => accepted(hangman.play(state, 1, { guess: text }, where));
const seenAfter = (word, options, ...guesses) =>
  hangman.view(
    guesses.reduce((state, text) => guess(state, text).state, set(word, options)),
    1,
  );
const keysFor = (word, options) => seenAfter(word, options).keys.join("");

/** Makes those of the guesses that hit, as a perfect player would. Returns the word's record if that solves it. */
function winWith(opening, guesses) {
  let state = opening;
  for (const text of guesses) {
    const step = hangman.play(state, 1, { guess: text }, at);
    if (step.round) return step.round;
    if (step.state?.puzzle.misses.length === 0) state = step.state;
  }
  return undefined;
}

const SETTINGS = [undefined, ...LANGUAGES].flatMap((language) => [
  { language, exact: false },
  { language, exact: true },
]);

describe.each(SETTINGS)("with language $language and exact $exact", (options) => {
  test("every accepted word is won by touch alone, and by typing it, composed or not", () => {
    const pools = ["abnXYZéÈñÑüßẞæŒıİłøčŐẹế", "абеЁёйЇїўґЩѝ", "αβΣσςόΐΪΏᾶ"];
    const texts = pools.map((letters) =>
      fc.string({ unit: fc.constantFrom(...letters, ..." -'ʼ7\u0301\u0303\u0308"), maxLength: 24 }),
    );
    fc.assert(
      fc.property(fc.oneof(...texts), fc.constantFrom("NFC", "NFD"), (text, form) => {
        const { word } = playableWord(text);
        fc.pre(word !== undefined);
        const state = set(text, options);
        const won = { word, solved: true, remaining: 6 };
        const typed = lettersOf(word).map((letter) => letter.normalize(form));
        expect(winWith(state, hangman.view(state, 1).keys)).toMatchObject(won);
        expect(winWith(state, typed)).toMatchObject(won);
        expect(guess(state, word.normalize(form)).round).toMatchObject(won);
      }),
      { numRuns: 100 },
    );
  });

  test("every letter that can be set has a key, and no two keys are one", () => {
    const words = Array.from({ length: 0x2200 }, (_, code) => String.fromCodePoint(code).repeat(2));
    const playable = words.filter((word) => !(playableWord(word) instanceof Refusal));
    expect(playable.length).toBeGreaterThan(900);
    for (const word of playable) {
      const state = set(word, options);
      const { keys } = hangman.view(state, 1);
      const [key] = guess(state, lettersOf(word)[0]).round.guessed;
      expect(keys.filter((other) => other === key)).toEqual([key]);
    }
  });
});

test.each([
  ["en", "tea", "abcdefghijklmnopqrstuvwxyz", "abcdefghijklmnopqrstuvwxyz"],
  ["es", "sol", "abcdefghijklmnñopqrstuvwxyz", "abcdefghijklmnñopqrstuvwxyzáéíóúü"],
  ["fr", "été", "abcdefghijklmnopqrstuvwxyz", "abcdefghijklmnopqrstuvwxyzàâçéèêëîïôùûü"],
  ["de", "Bär", "abcdefghijklmnopqrstuvwxyz", "abcdefghijklmnopqrstuvwxyzäöüß"],
  ["ru", "ёж", "абвгдежзийклмнопрстуфхцчшщъыьэюя", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"],
  ["el", "φως", "αβγδεζηθικλμνξοπρστυφχψω", "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋΐΰ"],
])("%s has its own alphabet, in order", (language, word, plain, exact) => {
  expect(keysFor(word, { language })).toBe(plain);
  expect(keysFor(word, { language, exact: true })).toBe(exact);
  expect(hangman.view(start({ language }), 1).keys.join("")).toBe(plain);
});

test("a word in another script gets that script's alphabet, or all its keys in a room with no language", () => {
  expect(keysFor("слон", { language: "es" })).toBe(keysFor("слон", { language: "ru" }));
  expect(keysFor("tea", { language: "el" })).toBe(ALPHABETS.latin.join(""));
  expect(keysFor("слон", {})).toBe(ALPHABETS.cyrillic.join(""));
});

test.each([
  [{ language: "ru" }, "слон", ["їжак", "ґанок", "љубав"]],
  [{ language: "es", exact: true }, "sol", ["façade", "crème", "Straße"]],
  [{ exact: true }, "tea", ["café", "piñata"]],
  [{ exact: true }, "café", ["Łódź", "čaj"]],
])("with %j, words that need more keys than %s all get the same ones", (options, fewer, words) => {
  const [keys, ...others] = new Set(words.map((word) => keysFor(word, options)));
  expect(others).toEqual([]);
  expect(keys.startsWith(keysFor(fewer, options))).toBe(true);
  expect(keys.length).toBeGreaterThan(keysFor(fewer, options).length + 10);
});

test.each([
  [{}, "año", "n", "_ñ_"],
  [{ language: "fr" }, "año", "n", "_ñ_"],
  [{ language: "es" }, "niño", "n", "n___"],
  [{ language: "es" }, "NIÑO", "n\u0303", "__Ñ_"],
  [{ language: "es" }, "canción", "o", "_____ó_"],
  [{ exact: true }, "élève", "e", "____e"],
  [{ exact: true }, "Élève", "é", "É____"],
  [{ exact: true }, "cœur", "o", "_œ__"],
  [{ exact: true }, "Straße", "s", "S_____"],
  [{ exact: true }, "ёлке", "е", "___е"],
  [{ exact: true }, "за\u0301мок", "а", "_а\u0301___"],
  [{ exact: true }, "σοφός", "σ", "σ___ς"],
  [{}, "пʼять", "т", "_ʼ_т_"],
])("with %j, %s after %s shows as %s", (options, word, text, masked) => {
  expect(seenAfter(word, options, text)).toMatchObject({ masked, remaining: 6 });
});

test.each([
  [{ language: "es" }, "año", "ano", false],
  [{ language: "es" }, "canción", "cancion", true],
  [{ language: "es", exact: true }, "canción", "cancion", false],
  [{ language: "de", exact: true }, "Straße", "strasse", false],
  [{ language: "fr", exact: true }, "café", "cafè", false],
  [{ language: "fr", exact: true }, "cœur", "coeur", true],
  [{ language: "ru" }, "пʼять", "п'ять", true],
])("with %j, %s guessed as %s is solved: %s", (options, word, text, solved) => {
  expect(seenAfter(word, options, text).last?.solved ?? false).toBe(solved);
});

test("a wrong phrase is kept with its spaces too, unless they could spell something to a stranger", () => {
  expect(seenAfter("kiwi", {}, "z", "pear").spacedMisses).toBeUndefined();
  expect(seenAfter("kiwi", {}, "z", " Star  fruit!", "Don’t mix-up", "q")).toMatchObject({
    misses: ["z", "starfruit", "dontmixup", "q"],
    spacedMisses: ["z", "star fruit", "don't mix-up", "q"],
  });
  const rudeApart = { suitsStrangers: () => true, isRude: (text) => text.includes(" ") };
  for (const supplies of [at.supplies, rudeApart]) {
    const { puzzle } = guess(set("kiwi"), "app le", table({ isPublic: true, supplies })).state;
    expect(puzzle.spacedMisses ?? puzzle.misses).toEqual(["apple"]);
  }
});

test("overlong text is refused before it is normalised", () => {
  const text = `a${"\u0301\u0323".repeat(4000)}`;
  const guessing = set("kiwi");
  const normalize = vi.spyOn(String.prototype, "normalize");
  expect(hangman.play(start({}), 0, { word: text }, at).error.code).toBe("invalid");
  expect(hangman.play(guessing, 1, { guess: text }, at).error.code).toBe("invalid");
  expect(normalize).not.toHaveBeenCalled();
});
