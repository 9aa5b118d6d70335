import { asPageLanguage, LANGUAGE_MARK, type PageLanguage } from "../../../shared/languages.ts";

/** The build writes a copy of the page in each language, and the server picks one. */
export const pageLanguage: PageLanguage = asPageLanguage(LANGUAGE_MARK) ?? "en";

/** A language's name, by default in the page's language. */
export function languageName(language: string, inLanguage: string = pageLanguage): string {
  const name = new Intl.DisplayNames(inLanguage, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
}
