import type { CatalogType, ExtractedCatalogType } from "@lingui/cli/api";
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { formsOf } from "./forms.ts";

/** What is wrong with a language's catalogue, a line for each fault. */
export function faultsIn(catalogue: CatalogType, source: ExtractedCatalogType, language: string): string[] {
  return Object.entries({ ...catalogue, ...source }).flatMap(([id, { message = id }]) => {
    const fault = id in source ? faultIn(catalogue[id]?.translation, message, language) : "is not used";
    return fault ? `${language}.po: "${message}" ${fault}.` : [];
  });
}

function faultIn(translation: string | undefined, english: string, language: string): string | undefined {
  if (!translation) return "has no translation";
  const wanted = placeholdersIn(compileMessageOrThrow(english), "en");
  try {
    const found = placeholdersIn(compileMessageOrThrow(translation), language);
    const lost = wanted.find((name) => !found.includes(name));
    const stray = found.find((name) => !wanted.includes(name));
    if (stray) return `has a stray {${stray}}`;
    return lost && `has lost {${lost}}`;
  } catch (error) {
    return `is malformed: ${error instanceof Error ? error.message.split("\n")[0] : error}`;
  }
}

function placeholdersIn(message: CompiledMessage, language: string): string[] {
  return message.flatMap((token) => {
    if (typeof token === "string") return [];
    const [name, kind] = token;
    if (!kind) return name;
    const forms = formsOf(token);
    const needed = kind === "plural" ? everydayPlurals(language) : ["other"];
    const missing = needed.find((form) => !forms.some(([given]) => given === form));
    if (missing) throw new Error(`{${name}} needs the form "${missing}"`);
    return [name, ...forms.flatMap(([, text]) => placeholdersIn(text, language))];
  });
}

/** Spanish and French also have a form for millions, which nothing here counts to. */
function everydayPlurals(language: string): string[] {
  const rules = new Intl.PluralRules(language);
  return ["other", ...Array.from({ length: 200 }, (_, count) => rules.select(count))];
}
