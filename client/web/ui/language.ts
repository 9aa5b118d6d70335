import type { ComponentChildren } from "preact";
import { asPageLanguage, LANGUAGE_MARK, type PageLanguage } from "../../../shared/languages.ts";

/** The build writes a copy of the page in each language, and the server picks one. */
export const pageLanguage: PageLanguage = asPageLanguage(LANGUAGE_MARK) ?? "en";

/** A language's name, by default in the page's language. */
export function languageName(language: string, inLanguage: string = pageLanguage): string {
  const name = new Intl.DisplayNames(inLanguage, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** A sentence as the build leaves it: text, the index of a value, or a choice of forms by a value. */
export type Part = string | number | [index: number, forms: Record<string, Part[]>, type?: "ordinal"];

/**
 * What the build turns Lingui's macros into. Lingui's own formatter would not fit in what an invite may weigh,
 * and it decodes escapes in players' names.
 */
export function format(parts: Part[], ...values: unknown[]): string {
  const write = (part: Part): unknown => {
    if (typeof part === "string") return part;
    if (typeof part === "number") return values[part];
    const [index, forms, type] = part;
    const value = values[index];
    const category = new Intl.PluralRules(pageLanguage, { type }).select(Number(value));
    const form = forms[String(value)] ?? forms[category] ?? forms.other ?? [];
    return form
      .map((each) => (each === "#" ? Number(value).toLocaleString(pageLanguage) : write(each)))
      .join("");
  };
  return parts.map(write).join("");
}

/** A character that no sentence holds. */
const MARK = "\u0000";

/**
 * Puts elements into a translated sentence, wherever its language wants them:
 * sentence({ name: <b>Ada</b> }, ({ name }) => t`${name} wants to play.`)
 */
export function sentence<Name extends string>(
  elements: Record<Name, ComponentChildren>,
  write: (slots: Record<Name, string>) => string,
): ComponentChildren {
  const slots = Object.fromEntries(Object.keys(elements).map((name) => [name, MARK + name + MARK]));
  return write(slots as Record<Name, string>)
    .split(MARK)
    .map((part, index) => (index % 2 === 0 ? part : elements[part as Name]));
}
