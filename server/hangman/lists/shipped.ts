import { readFileSync } from "node:fs";
import { type Entry, startingList, type WordList } from "../../../shared/games/hangman/words/word-list.ts";
import { type Language, WORD_LANGUAGES, type WordLanguage } from "../../../shared/languages.ts";
import { packagePath } from "../../package.ts";

/** Each language's everyday lists: the title of each, by its name, which is that of its file in data/. */
const TOPICS: Record<WordLanguage, Record<string, string>> = {
  en: {
    animals: "Animals",
    countries: "Countries",
    "earth-and-space": "Earth and space",
    "everyday-things": "Everyday things",
    food: "Food",
    fruits: "Fruits",
    jobs: "Jobs",
    sayings: "Sayings",
    "sports-and-games": "Sports and games",
    stories: "Stories and legends",
  },
  es: {
    "es-animales": "Animales",
    "es-casa-y-escuela": "En casa y en la escuela",
    "es-ciudad": "Ciudad y oficios",
    "es-comida": "Comida",
    "es-naturaleza": "Naturaleza",
  },
  fr: {
    "fr-a-table": "À table",
    "fr-animaux": "Animaux",
    "fr-en-ville": "Ville et métiers",
    "fr-maison-et-ecole": "À la maison et à l'école",
    "fr-nature": "Nature",
  },
  de: {
    "de-essen": "Essen und Trinken",
    "de-haus-und-schule": "Zu Hause und in der Schule",
    "de-natur": "Natur",
    "de-stadt": "Stadt und Berufe",
    "de-tiere": "Tiere",
  },
};

const MIX_TITLES: Record<WordLanguage, string> = {
  en: "A bit of everything",
  es: "De todo un poco",
  fr: "Un peu de tout",
  de: "Bunt gemischt",
};

/** The line of a file above which are the words that a ten-year-old knows. Without it, they all are. */
const OLDER_PLAYERS = "# For older players";

type ShippedList = WordList & { easy: readonly Entry[] };

let loaded: ReadonlyMap<string, WordList> | undefined;

/** The lists that come with Parlour, by name, with each language's mix before the rest. They are read once. */
export function shippedLists(): ReadonlyMap<string, WordList> {
  loaded ??= new Map([
    ...WORD_LANGUAGES.flatMap(listsIn),
    [startingList("ru"), readList(startingList("ru"), "Обо всём понемногу", "ru")],
    [startingList("el"), readList(startingList("el"), "Λίγο απ' όλα", "el")],
  ]);
  return loaded;
}

function listsIn(language: WordLanguage): [string, WordList][] {
  const topics = Object.entries(TOPICS[language]).map(([name, title]): [string, ShippedList] => [
    name,
    readList(name, title, language),
  ]);
  const mix = mixOf(
    topics.map(([, list]) => list),
    language,
  );
  const lists: [string, WordList][] = [[startingList(language), mix], ...topics];
  if (language !== "en") return lists;
  return [
    ...lists,
    ["first-words", { ...readList("first-words", "First words", language), holdsHints: false }],
    ["experts", readList("experts", "For experts", language)],
  ];
}

function readList(name: string, title: string, language: Language): ShippedList {
  const text = readFileSync(packagePath("data", `${name}.txt`), "utf8");
  const [easy = [], older = []] = text.split(OLDER_PLAYERS).map(entriesOf);
  return { title, language, entries: [...easy, ...older], easy, holdsHints: true };
}

/** Each line is a word, a colon and a hint. */
function entriesOf(text: string): Entry[] {
  return [...text.matchAll(/^(.+?): (.+)$/gm)].map(([, word = "", hint]) => ({ word, hint }));
}

/** One list of all these, which share no word. */
function mixOf(lists: ShippedList[], language: WordLanguage): WordList {
  return {
    title: MIX_TITLES[language],
    language,
    entries: lists.flatMap(({ entries }) => entries),
    easy: lists.flatMap(({ easy }) => easy),
    holdsHints: true,
    topics: new Map(lists.flatMap(({ entries, title }) => entries.map(({ word }) => [word, title]))),
  };
}
