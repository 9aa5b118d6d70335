import { pageLanguage } from "./language.ts";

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
