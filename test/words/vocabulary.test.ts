import { expect, test } from "vitest";
import { Vocabulary } from "../../server/hangman/dictionaries/vocabulary.ts";
import { shippedLists } from "../../server/hangman/lists/shipped.ts";

const HOSTS_LIST = { title: "Ours", entries: [{ word: "Zorblat fizz" }] };
const vocabulary = new Vocabulary([...shippedLists().values(), HOSTS_LIST]);
const each = (line) => line.split(", ");

test.each([
  [
    "en",
    "colour, color, syzygy, café, London, Rihanna, Las Vegas, Harry Potter, Don't count your chickens, I’m the cat's whiskers, zorblatfizz",
    "recieve, definately, Lundun, do'nt tehm, murciélago, 123",
  ],
  [
    "es",
    "murciélago, ornitorrincos, tortilla, cancion, año, ¿Dónde está Madrid?, Zorblat fizz",
    "murcielajo, canzión, strawberry, mariposña",
  ],
  [
    "fr",
    "écureuil, cœur, coeur, aujourd'hui, l'aubergine, arc-en-ciel, tire-bouchons, Marseille",
    "écurreuil, maizon, strawberry",
  ],
  [
    "de",
    "Straße, strasse, Radiergummis, Aprikose, Leopard, Schneckenhaustür, Guten Morgen",
    "Strahse, Apfell, Schmeterling, strawberry",
  ],
])(
  "the spelling check in %s knows words, names and their forms, and doubts the rest",
  (language, right, wrong) => {
    for (const text of each(right)) expect(vocabulary.knows(text, language), text).toBe(true);
    for (const text of each(wrong)) expect(vocabulary.knows(text, language), text).toBe(false);
  },
);

test.each(["ru", "el"])("the spelling check doubts nothing in %s, which has no dictionary", (language) => {
  expect(vocabulary.knows("ыыыъ", language)).toBe(true);
});

test.each([
  [
    "en",
    "cockpit, Necessary, Niger, Burkina Faso, Zorblat fizz",
    "murciélago, red herring, Beethoven, netflix, shit, call 555",
  ],
  ["es", "ornitorrinco, cono, hablamos, Zorblat fizz", "necessary, coño, mierda, hola amigo"],
  ["fr", "arc-en-ciel, coeur, mangeons", "necessary, merde"],
  ["de", "Gießkanne, giesskanne, gelaufen", "necessary, Scheiße"],
  ["ru", "Zorblat fizz, собака", "кенгуру"],
])(
  "a public room in %s takes one polite word of that language, or a listed phrase",
  (language, fit, unfit) => {
    const { suitsStrangers } = vocabulary.wordsFor(HOSTS_LIST, language);
    expect(each(fit).filter((text) => !suitsStrangers(text))).toEqual([]);
    expect(each(unfit).filter(suitsStrangers)).toEqual([]);
  },
);

test("in Spanish, a listed word does not vouch for its twin with ñ", () => {
  const list = { title: "Formas", language: "es", entries: [{ word: "Cono" }] };
  const { suitsStrangers } = new Vocabulary([list]).wordsFor(list, "es");
  expect(["cono", "coño"].map(suitsStrangers)).toEqual([true, false]);
});

test("a public room takes what its own list suggests, in whatever language", () => {
  const fruits = shippedLists().get("fruits");
  const { suitsStrangers } = vocabulary.wordsFor(fruits, "ru");
  expect(fruits.entries.filter(({ word }) => !suitsStrangers(word))).toEqual([]);
});
