import type { Language } from "../../languages.ts";
import { cellsOf, isLetter, plainLetters, plainSpelling } from "./words/letters.ts";

/** A word of a text in plain letters, and the cells that it covers. */
interface Span {
  letters: string;
  start: number;
  end: number;
}

/** An ending, and what takes its place in the plural. A room's words may be in any language, so all are tried. */
const PLURALS: [RegExp, string][] = [
  [/$/, "s"],
  [/$/, "es"],
  [/y$/, "ies"],
  [/fe?$/, "ves"],
  [/z$/, "ces"],
  [/ai?l$/, "aux"],
  [/u$/, "ux"],
];

/** These would make other words in other languages, such as "earn" from "ear". */
const GERMAN_PLURALS = ["e", "n", "en", "er", "nen"];

/** Words that are part of many a phrase, and give none away. */
const FILLERS = new Set(
  `and are for from has have its not that the this was what with you your
   como con del las los para por que una aux avec dans des est les pas pour qui sur une
   auf das dem den der die ein eine ist mit nicht und von wie`.split(/\s+/),
);

/** The fewest letters that are noticed as a word, at the start of a longer word, and at its end. */
const TELLING = { word: 3, start: 4, end: 5 };

/** The hint with the answer blanked wherever it stands as whole words, in any case, accents or number. */
export function withoutAnswer(hint: string, word: string, language?: Language): string {
  const forms = formsOf(plainLetters(word), language);
  const longest = Math.max(...forms.map((form) => form.length));
  const cells = cellsOf(hint);
  const spans = wordsIn(hint);
  for (const [first, { start }] of spans.entries()) {
    let spelled = "";
    for (const { letters, end } of spans.slice(first, first + longest)) {
      // The s of "fox's" is no plural.
      if (spelled === forms[0]) break;
      spelled += letters;
      if (!forms.includes(spelled)) continue;
      for (let place = start; place < end; place++) if (isLetter(cells[place] ?? "")) cells[place] = "_";
    }
  }
  return cells.join("");
}

/** What a setter should be warned of: the hint holds the answer, which will be blanked, or a part, which will not. */
export function giveawayIn(hint: string, word: string, language?: Language): "answer" | "part" | undefined {
  const shown = withoutAnswer(hint, word, language);
  const [hinted, hidden] = [tellingWordsIn(shown), tellingWordsIn(word)];
  const isAlike = (one: string, other: string): boolean =>
    formsOf(one, language).includes(other) ||
    (one.length >= TELLING.start && other.startsWith(one)) ||
    (one.length >= TELLING.end && other.endsWith(one));
  if (hinted.some((one) => hidden.some((other) => isAlike(one, other) || isAlike(other, one)))) return "part";
  return shown === hint.normalize("NFC") ? undefined : "answer";
}

/** A word and its likely plurals. */
function formsOf(letters: string, language: Language | undefined): string[] {
  return [
    letters,
    ...PLURALS.map(([ending, plural]) => letters.replace(ending, plural)),
    ...(language === "de" ? GERMAN_PLURALS.map((ending) => letters + ending) : []),
  ];
}

function tellingWordsIn(text: string): string[] {
  return wordsIn(text).flatMap(({ letters }) =>
    letters.length >= TELLING.word && !FILLERS.has(letters) ? letters : [],
  );
}

function wordsIn(text: string): Span[] {
  const spans: Span[] = [];
  for (const [place, cell] of cellsOf(text).entries()) {
    if (!isLetter(cell)) continue;
    const last = spans.at(-1);
    const span = last?.end === place ? last : { letters: "", start: place, end: place };
    if (span !== last) spans.push(span);
    span.letters += plainSpelling(cell);
    span.end++;
  }
  return spans;
}
