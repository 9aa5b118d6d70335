import { describe, expect, test } from "vitest";
import { hangman } from "../../shared/games/hangman/game.ts";
import { giveawayIn, withoutAnswer } from "../../shared/games/hangman/hint.ts";
import { accepted, table } from "./table.ts";

const OTTER = { word: "Otter", hint: "It swims" };

const withList = (list, overrides) =>
  table({
    supplies: { ...table().supplies, list: { title: "Pets", entries: [OTTER], ...list } },
    ...overrides,
  });

/** A match under the real schemas, in which each move is made by the seat that it is meant for. */
function matchOf(options = {}, at = table(), first = 0) {
  const match = {
    state: hangman.start(hangman.schemas.options.parse(options), first, at),
    attempt(move, seat = "guess" in move || "askHint" in move ? 1 - match.state.setter : match.state.setter) {
      return hangman.play(match.state, seat, hangman.schemas.move.parse(move), at);
    },
    take(step) {
      match.state = hangman.schemas.state.parse(step.state);
      return step;
    },
    play: (...moves) => moves.map((move) => match.take(accepted(match.attempt(move)))).at(-1),
    timeOut: () => match.take(hangman.timeOut(match.state, at)),
    view: (viewer) => hangman.view(match.state, viewer),
  };
  return match;
}

test("the picture is the gallows unless the options choose balloons", () => {
  expect(matchOf().view(null).picture).toBe("gallows");
  expect(matchOf({ picture: "balloons" }).view(null).picture).toBe("balloons");
  expect(hangman.schemas.options.safeParse({ picture: "sharks" }).success).toBe(false);
});

describe("taking a word back", () => {
  test("opens a new turn for the same setter, once a word, and reveals nothing", () => {
    const match = matchOf();
    match.play({ word: "Oter", hint: "It swims" });
    expect([0, 1, null].map((viewer) => match.view(viewer).canWithdraw)).toEqual([true, false, false]);
    expect(match.attempt({ withdraw: true }, 1).error.code).toBe("not_allowed");
    expect(match.play({ withdraw: true })).toEqual({ state: expect.anything(), endsTurn: true });
    expect(match.view(1)).toMatchObject({ phase: "setting", withdrawn: true, hint: null, last: null });

    match.play({ word: "Otter" });
    expect(match.view(0).canWithdraw).toBe(false);
    expect(match.attempt({ withdraw: true }).error.code).toBe("not_allowed");
    match.play({ guess: "otter" }, { word: "Herron" }, { withdraw: true });
    expect(match.view(1)).toMatchObject({ phase: "setting", setter: 1 });
  });

  test.each([
    ["before there is a word", () => {}],
    ["after a right guess", (match) => match.play(OTTER, { guess: "t" })],
    ["after the guesser's missed deadline", (match) => match.play(OTTER) && match.timeOut()],
    ["after the setter's missed deadline", (match) => match.timeOut()],
  ])("is refused %s", (_, lead) => {
    const match = matchOf();
    lead(match);
    expect(match.view(0).canWithdraw).toBe(false);
    expect(match.attempt({ withdraw: true }).error.code).toBe("not_allowed");
  });
});

describe("a hint that is held back", () => {
  const againstBot = (options, holdsHints = true) => {
    const match = matchOf(options, withList({ holdsHints }, { botSeat: 1 }));
    match.play(OTTER);
    return match;
  };

  test("costs a solo player one attempt, once", () => {
    const match = againstBot({ solo: true });
    expect(match.view(0)).toMatchObject({ hint: null, canAskHint: true, hintAsked: false });
    match.play({ askHint: true });
    expect(match.view(0)).toMatchObject({ hint: "It swims", canAskHint: false, remaining: 5, misses: [] });
    expect(match.attempt({ askHint: true }).error.code).toBe("not_allowed");
    expect(match.play({ guess: "otter" }).round).toMatchObject({ hint: "It swims", hintAsked: true });
  });

  test.each([true, false])("is in no view or record unless it is asked for (solo: %s)", (solo) => {
    const match = againstBot({ solo });
    const seen = [match.view(0), match.view(null), match.play({ guess: "otter" }).round, match.view(0)];
    expect(JSON.stringify(seen)).not.toContain("swims");
  });

  test.each([
    ["with the last attempt", { solo: true, attempts: 1 }, true],
    ["in a match of two", {}, true],
    ["when it shows already", { solo: true }, false],
  ])("cannot be asked for %s", (_, options, holdsHints) => {
    const match = againstBot(options, holdsHints);
    expect(match.view(0)).toMatchObject({ canAskHint: false, hint: holdsHints ? null : "It swims" });
    expect(match.attempt({ askHint: true }).error.code).toBe("not_allowed");
  });
});

describe("a hint that holds the answer", () => {
  test.each([
    ["glacier", "The Glacier moved. GLACIERS do.", "The _______ moved. ________ do."],
    ["café", "A cafe, or CAFE\u0301", "A ____, or ____"],
    ["cafe", "Un café", "Un ____"],
    ["Straße", "Die STRASSE", "Die _______"],
    ["Star fruit", "A starfruit or star-fruit", "A _________ or ____-_____"],
    ["seahorse", "A sea horse", "A ___ _____"],
    ["apple", "Not a pineapple", "Not a pineapple"],
    ["ring", "You wear it during a wedding", "You wear it during a wedding"],
    ["berry", "Small berries", "Small _______"],
    ["wolf", "Wolves howl", "______ howl"],
    ["cheval", "Des chevaux", "Des _______"],
    ["fox", "The fox's cubs are foxes", "The ___'s cubs are _____"],
    ["ёлка", "Это ЕЛКА", "Это ____"],
    ["ear", "You hear with it, early on", "You hear with it, early on"],
    ["heart", "The art of love", "The art of love"],
  ])("for %s, %j shows as %j", (word, hint, shown) => {
    const match = matchOf();
    match.play({ word, hint });
    expect(match.view(1).hint).toBe(shown);
    expect(match.play({ guess: word }).round.hint).toBe(shown);
  });

  test("has German plurals blanked in a German room only", () => {
    expect(withoutAnswer("Zwei Bäume", "Baum", "de")).toBe("Zwei _____");
    expect(withoutAnswer("You earn it", "ear", "en")).toBe("You earn it");
  });

  test.each([
    ["Harry Potter", "Mr Potter, or Harry to friends", "part"],
    ["hot dog", "No dogs in it", "part"],
    ["snowman", "Made of snow", "part"],
    ["apple", "Not a pineapple", "part"],
    ["ring", "Rings are round", "answer"],
    ["ring", "You wear it during a wedding", undefined],
    ["Gone with the Wind", "The film with Scarlett", undefined],
  ])("for %s, %j gives away: %s", (word, hint, giveaway) => {
    expect(giveawayIn(hint, word)).toBe(giveaway);
  });

  test("is blanked when it comes from a list, shown or held back", () => {
    const entry = { word: "Otter", hint: "An otter swims" };
    const drawn = matchOf({}, withList({ entries: [entry] }));
    drawn.timeOut();
    const solo = matchOf({ solo: true }, withList({ holdsHints: true }, { botSeat: 1 }));
    solo.play(entry, { askHint: true });
    expect([drawn.view(1).hint, solo.view(0).hint]).toEqual(["An _____ swims", "An _____ swims"]);
  });
});

describe("against the crowd", () => {
  const againstCrowd = (options, list = {}) => matchOf(options, withList(list, { crowdSeat: 1 }), 1);

  test("the person sets every word, and each is one point", () => {
    const match = againstCrowd({ rounds: 3, attempts: 2 });
    const solved = [{ word: "ab" }, { guess: "a" }, { guess: "b" }];
    match.play(...solved, { word: "ab" }, { guess: "x" }, { guess: "y" });
    expect(match.view(null)).toMatchObject({ setter: 0, score: [1, 1], wordsPlayed: 2, wordsInMatch: 3 });
    expect(match.play(...solved)).toMatchObject({ winner: 1, state: { score: [1, 2] } });
  });

  test("a drawn word is hidden from the person too, and comes again only when all have", () => {
    const entries = ["ab", "ba", "aab"].map((word) => ({ word }));
    const match = againstCrowd({ rounds: 7 }, { entries });
    const words = Array.from({ length: 7 }, () => {
      match.play({ draw: true });
      expect(match.view(0)).toMatchObject({ word: null, list: "Pets", canWithdraw: false });
      return match.play({ guess: "a" }, { guess: "b" }).round.word;
    });
    expect(new Set(words.slice(0, 3)).size).toBe(3);
    expect(words.slice(3)).toEqual(words.slice(0, 4));
  });

  test("and only then can a word be drawn", () => {
    expect(matchOf().attempt({ draw: true }).error.code).toBe("not_allowed");
  });

  test("a ballot is a new letter, counted by its key, or a word, counted by its letters", () => {
    const match = againstCrowd({ language: "es" });
    match.play({ word: "año" }, { guess: "a" });
    const choiceOf = (move) => hangman.voting.choiceOf(match.state, move);
    expect(["K", "k", "e\u0301", "Ñ"].map((guess) => choiceOf({ guess }))).toEqual(["k", "k", "e", "ñ"]);
    expect(["A-ÑO!", "ano", "k!"].map((guess) => choiceOf({ guess }))).toEqual(["*año", "*ano", "k"]);
    const others = [...["á", "7", "", "я"].map((guess) => ({ guess })), OTTER, { draw: true }];
    for (const move of others) expect(choiceOf(move).error.code).toBe("invalid");
    match.play(hangman.voting.moveFor("ñ"));
    expect(match.view(null).masked).toBe("añ_");
  });
});
