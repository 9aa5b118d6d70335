import { readFileSync } from "node:fs";
import { z } from "zod";
import { PAGE_LANGUAGES, type PageLanguage } from "../shared/languages.ts";
import { labelOf, type Occupant } from "../shared/room/occupant.ts";
import { packagePath } from "./package.ts";

/** The server's sentences in one language. */
export interface Wording {
  language: PageLanguage;
  /** Translates and fills `{placeholders}`. A sentence that the page lacks needs an `i18n` comment before it. */
  say(english: string, values?: Record<string, string>): string;
}

const translationsSchema = z.partialRecord(z.enum(PAGE_LANGUAGES), z.record(z.string(), z.string()));
let loaded: z.infer<typeof translationsSchema> | undefined;

/** What the build took from the catalogues for the server. It is read when a language but English is first needed. */
function translationsInto(language: PageLanguage): Record<string, string> | undefined {
  if (language === "en") return undefined;
  loaded ??= translationsSchema.parse(
    JSON.parse(readFileSync(packagePath("dist", "public", "translations.json"), "utf8")),
  );
  return loaded[language];
}

export function wordingIn(language: PageLanguage): Wording {
  const translations = translationsInto(language);
  return {
    language,
    say: (english, values = {}) =>
      (translations?.[english] || english).replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? ""),
  };
}

export function nameOf(occupant: Occupant, { say }: Wording): string {
  const { name, unnamed } = labelOf(occupant);
  if (unnamed !== undefined) return say("Player {number}", { number: String(unnamed) });
  if (occupant.kind === "bot") return say(/*i18n*/ "the computer");
  return occupant.kind === "person" ? name : say(name);
}
