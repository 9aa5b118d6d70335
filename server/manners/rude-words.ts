import topLevelDomains from "tlds" with { type: "json" };
import { plainLetters } from "../../shared/games/hangman/words/letters.ts";
import { hasWords, type Language, WORD_LANGUAGES, type WordLanguage } from "../../shared/languages.ts";
import { EVERYDAY_ELSEWHERE, HARMLESS_PHRASES, REAL_NAMES, RUDE_LISTS, type RudeList } from "./rude-lists.ts";

/** What digits and signs are made to stand for. */
const LOOK_ALIKES: Record<string, string> = {
  0: "o",
  1: "i",
  3: "e",
  4: "a",
  5: "s",
  6: "g",
  7: "t",
  9: "g",
  $: "s",
  "!": "i",
};

/** The few roots that are rude wherever they stand in a name. */
const RUDE_ANYWHERE = /fuck|(?<!s)nigg(er|a)|faggot|(?<!s)cunt|bitch|asshole|(?<!w)hitler/;

/** The real names whose rude meaning everyone knows, and the words that call it up. */
const DOUBLE_MEANING = /^(dicks?|fanny|hooker|cumming|willy|willies?)$/;
const RUDE_COMPANY =
  /\b(big|huge|fat|small|tiny|cheap|my|your|ur|im|in|on|suck|sucks|sucker|eat|lick|head|face|hole)\b/;

/** Rude words as they are written without vowels, which is how a room code would spell them. */
const RUDE_CONSONANTS = /ng+r|ngg|f[ck]k|fgt|[ck]nt|[cd]ck|twt|wnk|prn|rtrd|wtf|ntm|fdp|hdp|kkk|xxx/;

/** Mail addresses, paths, handles and phone numbers: ways to lead a stranger elsewhere. */
const CONTACT = /[@/:]|\bwww\.|(\d\P{L}*?){6}/iu;

const DOMAIN_ENDINGS = new Set([...topLevelDomains, "example", "onion", "local"]);

/** Domain endings that are also names, when written so: Mary.Jo, Anna.Green. */
const NAME_ENDINGS = new Set("Al Bo Jo Li Lu Ma Mo Ng Black Ford Fox Green Kim".split(" "));

/** A title or an initial before a name, which is no web address: Mr.Lee, J.Smith. */
const TITLE =
  /(?<![\p{L}\d.])(mrs?|ms|dr|prof|sra?|mme|hr|fr|st|\p{L})\.(?!(com|net|org|gg|me|ly|io|co|tv)\b)/giu;

interface RudeForms {
  byLanguage: Record<WordLanguage, Set<string>>;
  inAnyLanguage: Set<string>;
  inNames: Set<string>;
}

let made: RudeForms | undefined;

/** Made on first use, since it would be a twentieth of the start-up, and players who reconnect do not need it. */
function rudeForms(): RudeForms {
  if (made) return made;
  const { en, es, fr, de } = RUDE_LISTS;
  const byLanguage = { en: formsOf(en), es: formsOf(es), fr: formsOf(fr), de: formsOf(de) };
  const inAnyLanguage = new Set(WORD_LANGUAGES.flatMap((language) => [...byLanguage[language]]));
  const inNames = new Set(inAnyLanguage);
  for (const word of wordsOf(EVERYDAY_ELSEWHERE)) inNames.delete(word);
  made = { byLanguage, inAnyLanguage, inNames };
  return made;
}

const NAMES = new Set(REAL_NAMES.split(/\s+/));

/** Whether a word or phrase is rude in a room's language. One with no list of its own goes by the English one. */
export function isRude(text: string, language: Language = "en"): boolean {
  return holdsAny(wordsOf(text), rudeForms().byLanguage[hasWords(language) ? language : "en"]);
}

/** Whether a name may be shown to strangers, whatever their language. */
export function isPolite(name: string): boolean {
  return !CONTACT.test(undisguised(name)) && suitsMarkBook(name);
}

/** Whether a name may be shown to a teacher, who may well have asked for a pupil's number or "Sam 4/B". */
export function suitsMarkBook(name: string): boolean {
  const shown = undisguised(name);
  if (holdsDomain(shown) || mixesScripts(shown) || shown.includes("🖕")) return false;
  const { byLanguage, inNames } = rudeForms();
  const realNames = realNamesIn(shown);
  return readingsOf(shown).every((words) => {
    const rest = words.map((word) => (realNames.has(word) ? "-" : word));
    return (
      !holdsAny(rest, inNames) &&
      !words.some((word) => RUDE_ANYWHERE.test(word)) &&
      // A word that is rude only in English is harmless beside other words, but not alone.
      !byLanguage.en.has(rest.join(" ")) &&
      // A listed phrase is rude though a name is part of it.
      !(words.length > 1 && inNames.has(words.join(" ").replace(HARMLESS_PHRASES, "-")))
    );
  });
}

function holdsDomain(text: string): boolean {
  const endings = text.replace(TITLE, " ").match(/(?<=[\p{L}\d][.。])\p{L}+/gu) ?? [];
  return endings.some((ending) => DOMAIN_ENDINGS.has(ending.toLowerCase()) && !NAME_ENDINGS.has(ending));
}

/** The listed words that are meant as names here: those spelt as the name is, with nothing beside them to make them rude. */
function realNamesIn(name: string): Set<string> {
  const words =
    splitAtCapitals(name)
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const isMeantRudely = words.some((word) => DOUBLE_MEANING.test(word)) && RUDE_COMPANY.test(words.join(" "));
  return new Set(isMeantRudely ? [] : words.filter((word) => NAMES.has(word)).flatMap(wordsOf));
}

/** Whether any part of a room code reads as a rude word, with digits for letters and V for U. */
export function spellsRudeWord(code: string): boolean {
  const letters = withLookAlikes(code.toLowerCase());
  const readings = [letters, letters.replaceAll("v", "u").replaceAll("y", "i")];
  const parts = readings.flatMap((reading) => runsOf([...reading]).map((run) => run.join("")));
  return (
    RUDE_CONSONANTS.test(letters) ||
    parts.some((part) => part.length > 2 && rudeForms().inAnyLanguage.has(part))
  );
}

/** Every listed word and its inflections, but for the harmless ones. */
function formsOf({ listed, missing, harmless, inflections }: RudeList): Set<string> {
  const spared = new Set(wordsOf(harmless));
  // An entry with digits or signs is a disguise of another, and would read as something else without them.
  const entries = listed
    .filter((entry) => /^[\p{L} '’-]+$/u.test(entry))
    .map((entry) => wordsOf(entry).join(" "));
  const forms = [...entries, ...wordsOf(missing)]
    .filter((entry) => !spared.has(entry))
    .flatMap((entry) => [
      entry,
      ...inflections.flatMap(([ending, others]) =>
        ending.test(entry) ? others.map((other) => entry.replace(ending, other)) : [],
      ),
    ]);
  return new Set(forms.filter((form) => !spared.has(form)));
}

/** The ways to read a name: as typed, with signs as letters, split at capitals, unstretched, and closed up. */
function readingsOf(name: string): string[][] {
  const lettered = name.replace(/\S*\p{L}\S*/gu, withLookAlikes);
  const spellings = [name, lettered].flatMap((text) => [
    text,
    splitAtCapitals(text),
    text.replace(/(.)\1{2,}/giu, "$1"),
    text.replace(/(.)\1{2,}/giu, "$1$1"),
  ]);
  const readings = spellings.map(wordsOf);
  // "Ana L" is a name and an initial, where "s h i t" and "sh it" are one word.
  const closedUp = readings.filter(
    (words) => !/^\S{2,} \S$/.test(words.join(" ")) && rudeForms().inNames.has(words.join("")),
  );
  return [...readings, ...closedUp.map((words) => [words.join("")])];
}

function holdsAny(words: string[], rude: Set<string>): boolean {
  const rest = words.join(" ").replace(HARMLESS_PHRASES, "-").split(" ");
  return runsOf(rest).some((run) => rude.has(run.join(" ")));
}

/** Every unbroken stretch of the items. */
function runsOf(items: string[]): string[][] {
  return items.flatMap((_, start) =>
    items.slice(start).map((_, more) => items.slice(start, start + more + 1)),
  );
}

/** The words in plain letters, but for ñ, which tells "coño" from "cono". */
function wordsOf(text: string): string[] {
  const words =
    undisguised(text)
      .toLowerCase()
      .match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  return words.map((word) => word.split("ñ").map(plainLetters).join("ñ"));
}

/** The text as it looks: full-width and styled letters as ordinary ones, and nothing invisible between them. */
function undisguised(text: string): string {
  return text.replace(/\p{Default_Ignorable_Code_Point}/gu, "").normalize("NFKC");
}

function splitAtCapitals(text: string): string {
  return text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
}

function withLookAlikes(text: string): string {
  return [...text].map((sign) => LOOK_ALIKES[sign] ?? sign).join("");
}

/** A Cyrillic or Greek letter in a Latin word is there to pass for a Latin one. */
function mixesScripts(text: string): boolean {
  return /\p{sc=Latin}[\p{sc=Cyrillic}\p{sc=Greek}]|[\p{sc=Cyrillic}\p{sc=Greek}]\p{sc=Latin}/u.test(text);
}
