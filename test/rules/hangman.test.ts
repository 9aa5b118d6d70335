import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hangman } from "../../shared/games/hangman/game.ts";
import { stakeOf } from "../../shared/games/hangman/scoring.ts";
import { playableWord } from "../../shared/games/hangman/words/entry-checks.ts";
import { ALPHABETS } from "../../shared/games/hangman/words/letters.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { accepted, LIST, table } from "./table.ts";

const start = (options = {}, at = table()) => hangman.start(hangman.schemas.options.parse(options), 0, at);
const set = (state, word, at = table()) => accepted(hangman.play(state, state.setter, { word }, at)).state;
const tryGuess = (state, guess, at = table()) => hangman.play(state, 1 - state.setter, { guess }, at);
const guessAll = (state, guesses) =>
  guesses.reduce((step, guess) => accepted(tryGuess(step.state, guess)), { state });
const seenAfter = (word, ...guesses) => hangman.view(guessAll(set(start(), word), guesses).state, 1);

/** Guesses the alphabet's keys that hit, as a perfect player at the on-screen keyboard would. */
function winByKeys(word) {
  let state = set(start(), word);
  for (const key of ALPHABETS[state.puzzle.script]) {
    const step = accepted(tryGuess(state, key));
    if (step.round) return step.round;
    if (step.state.puzzle.misses.length === 0) state = step.state;
  }
  return undefined;
}

describe("letters", () => {
  test.each([
    ["Star fruit", "t", "_t__ ____t"],
    ["Star fruit", "S", "S___ _____"],
    ["R2-D2's", "r", "R2-_2'_"],
    ["Éclairé", "e", "É_____é"],
    ["Cafe\u0301", "é", "___é"],
    ["piñata", "n", "__ñ___"],
    ["Łódź", "l", "Ł___"],
    ["Işık İzi", "i", "I_ı_ İ_i"],
    ["Işık", "İ", "I_ı_"],
    ["Straße", "s", "S___ß_"],
    ["Æther", "a", "Æ____"],
    ["cœur", "o", "_œ__"],
    ["cœur", "e", "_œ__"],
    ["ёлке", "е", "ё__е"],
    ["йогурти", "и", "______и"],
    ["їжаки і", "і", "_____ і"],
    ["σοφός", "σ", "σ___ς"],
    ["σοφός", "ο", "_ο_ό_"],
  ])("%s after %s shows as %s", (word, guess, masked) => {
    expect(seenAfter(word, guess)).toMatchObject({ masked, remaining: 6 });
  });

  test.each([
    ["Straße", "strasse"],
    ["Straße", "STRAßE"],
    ["Straße", "strase"],
    ["Strasse", "straße"],
    ["cœur", "coeur"],
    ["Brücke", "Bruecke"],
    ["Größenänderung", "groessenanderung"],
    ["Star fruit", "starfruit"],
    ["Jack-in-the-box", "jack in the box!"],
    ["Açaí", "acai"],
    ["ß".repeat(40), "s".repeat(61)],
  ])("%s is solved by guessing %s", (word, guess) => {
    expect(seenAfter(word, guess).last).toMatchObject({ word, solved: true });
  });

  test.each([
    ["a", "at least 2 letters"],
    ["12345", "at least 2 letters"],
    ["a".repeat(41), "at most 40 letters"],
    [`ab${"-".repeat(59)}`, "at most 60 characters"],
    ["snake_case", "underscore"],
    ["abв", "one alphabet"],
    ["日本語", "Latin, Cyrillic or Greek"],
    ["þorn", "have a key"],
    ["pizza 🍕", "only letters"],
    ["two\nlines", "only letters"],
    ["ab\u200bc", "only letters"],
  ])("%j is refused when set: %s", (word, reason) => {
    expect(hangman.play(start(), 0, { word }, table()).error).toEqual({
      code: "invalid",
      reason: expect.toBeOneOf([
        "too_long",
        "underscore",
        "symbol",
        "no_key",
        "too_few_letters",
        "too_many_letters",
        "mixed_alphabets",
      ]),
      message: expect.stringContaining(reason),
    });
  });

  test("every letter that can be set can be won with the keys", () => {
    const letters = Array.from({ length: 0x2200 }, (_, code) => String.fromCodePoint(code).repeat(2));
    const playable = letters.map(playableWord).filter((word) => !(word instanceof Refusal));
    expect(playable.length).toBeGreaterThan(900);
    expect(playable.filter(({ word }) => winByKeys(word)?.remaining !== 6)).toEqual([]);
  });

  test("every accepted word can be won, by keys or whole, and shows as it was spelled", () => {
    const pools = ["abcXYZéÑßæŒıİłøẹ", "абвЁёйЇїўґЩ", "αβΣσςόΐΏ"].map((letters) => [
      ...letters,
      ..." -'7.\u0301\u0308",
    ]);
    const texts = fc.oneof(
      ...pools.map((pool) => fc.string({ unit: fc.constantFrom(...pool), maxLength: 30 })),
    );
    fc.assert(
      fc.property(texts, (text) => {
        fc.pre(!(playableWord(text) instanceof Refusal));
        const word = text.normalize("NFC").trim().replace(/ +/g, " ");
        expect(winByKeys(text)).toMatchObject({ word, solved: true, remaining: 6 });
        expect(seenAfter(text, text).last).toMatchObject({ word, solved: true });
      }),
      { numRuns: 300 },
    );
  });
});

describe("guesses", () => {
  test("a wrong word costs what a wrong letter does", () => {
    const wrongWords = fc.uniqueArray(fc.stringMatching(/^[m-z]{2,9}$/), { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(wrongWords, (words) => {
        const letters = [..."vwxyz"].slice(0, words.length);
        expect(seenAfter("cabbage", ...words).remaining).toBe(6 - words.length);
        expect(seenAfter("cabbage", ...letters).remaining).toBe(6 - words.length);
      }),
    );
  });

  test.each([
    ["A", "not_allowed"],
    ["á", "not_allowed"],
    ["Pe ar", "not_allowed"],
    ["7", "invalid"],
    ["", "invalid"],
    ["я", "invalid"],
    ["x".repeat(500), "invalid"],
  ])("after a and pear, the guess %j is refused as %s", (guess, code) => {
    expect(tryGuess(guessAll(set(start(), "apple"), ["a", "pear"]).state, guess).error.code).toBe(code);
  });

  test("only the setter sets, and only the guesser guesses", () => {
    const guessing = set(start(), "apple");
    const wrongTurns = [
      [start(), 1, { word: "pear" }],
      [start(), 1, { guess: "a" }],
      [guessing, 0, { guess: "a" }],
      [guessing, 0, { word: "pear" }],
    ];
    for (const [state, seat, move] of wrongTurns)
      expect(hangman.play(state, seat, move, table()).error.code).toBe("not_allowed");
  });
});

describe("a match", () => {
  const playWords = (state, guessLists) =>
    guessLists.reduce((step, guesses) => guessAll(set(step.state, "ab"), guesses), { state });

  test("scores the attempts left, swaps the setter, and ends after two words each", () => {
    const three = playWords(start(), [
      ["x", "ab"],
      [..."vwxyz", "ab"],
      [..."wxyz", "a", "b"],
    ]);
    expect(three).toMatchObject({ state: { score: [1, 7], setter: 1 } });
    expect(three.winner).toBeUndefined();
    expect(playWords(three.state, [["x", "ab"]])).toMatchObject({
      winner: 1,
      state: { score: [6, 7], over: true },
    });
  });

  /** The guesses that score this many of six points. */
  const scoring = (points) => [..."uvwxyz".slice(points), ...(points > 0 ? ["ab"] : [])];

  test("ends after the first word that leaves no way to draw or turn it, and what is at stake is true", () => {
    const sumOf = (points, seat) =>
      points.reduce((sum, each, word) => sum + (word % 2 === seat ? 0 : each), 0);
    fc.assert(
      fc.property(fc.array(fc.nat(6), { minLength: 6, maxLength: 6 }), (all) => {
        let step = { state: start({ rounds: 3 }) };
        for (let words = 1; step.winner === undefined; words++) {
          const guesser = words % 2;
          const stake = stakeOf(hangman.view(set(step.state, "ab"), null));
          const points = all[words - 1];
          step = playWords(step.state, [scoring(points)]);
          const best = all.map((each, word) => (word < words ? each : 6));
          const sure = [0, 1].find((seat) => sumOf(all.slice(0, words), seat) > sumOf(best, 1 - seat));
          expect(step.winner).toBe(sure ?? (words === 6 ? "draw" : undefined));
          if (stake?.kind === "win") expect(step.winner === guesser).toBe(points >= stake.attempts);
          else if (stake) expect(step.winner === 1 - guesser).toBe(points < stake.attempts);
          else expect(step.winner).toBeUndefined();
        }
      }),
    );
  });

  test("says what the last word needs as the attempts go, and lets it be finished", () => {
    const last = set(playWords(start({ rounds: 1 }), [scoring(4)]).state, "ab");
    const stakes = ["", "x", "xy", "xyz"].map((misses) =>
      stakeOf(hangman.view(guessAll(last, [...misses]).state, 0)),
    );
    expect(stakes).toEqual([
      { kind: "win", attempts: 5 },
      { kind: "win", attempts: 5 },
      { kind: "draw", attempts: 4 },
      { kind: "lost" },
    ]);
  });

  test("against the crowd plays every word", () => {
    const crowd = start({ rounds: 5, attempts: 1 }, table({ crowdSeat: 1 }));
    expect(playWords(crowd, Array(4).fill(["ab"])).winner).toBeUndefined();
  });

  test("is drawn on equal scores", () => {
    expect(playWords(start({ rounds: 1 }), [["ab"], ["ab"]]).winner).toBe("draw");
  });

  test("shows a lost word", () => {
    expect(seenAfter("Kiwi", ..."abcdef").last).toMatchObject({ word: "Kiwi", solved: false });
  });

  test("played solo is one word of the bot's, won by solving it", () => {
    const solo = start({ solo: true, attempts: 1 }, table({ botSeat: 1 }));
    expect(playWords(solo, [["ab"]]).winner).toBe(0);
    expect(playWords(solo, [["z"]]).winner).toBe(1);
  });

  test("on a time-out draws the word from the list, or takes an attempt", () => {
    const { state } = hangman.timeOut(start(), table());
    expect(LIST.entries).toContainEqual({ word: state.puzzle.word });
    expect(hangman.timeOut(state, table()).state.puzzle.remaining).toBe(5);
  });

  test("in public takes no hint, and no word or wrong word that does not suit strangers", () => {
    const at = table({ isPublic: true });
    expect(hangman.play(start(), 0, { word: "apple", hint: "Call me" }, at).error.code).toBe("not_allowed");
    expect(hangman.play(start(), 0, { word: "callme" }, at).error.code).toBe("not_allowed");
    expect(tryGuess(set(start(), "apple", at), "callme", at).error.code).toBe("not_allowed");
  });
});
