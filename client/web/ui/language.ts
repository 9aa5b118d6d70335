import { asPageLanguage, LANGUAGE_MARK, type PageLanguage } from "../../../shared/page-languages.ts";

/** The build writes a copy of the page in each language, and the server picks one. */
export const pageLanguage: PageLanguage = asPageLanguage(LANGUAGE_MARK) ?? "en";
