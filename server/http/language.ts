import { readFileSync } from "node:fs";
import { parse } from "cookie";
import type { Request, Response } from "express";
import { z } from "zod";
import {
  asPageLanguage,
  LANGUAGE_COOKIE,
  PAGE_LANGUAGES,
  type PageLanguage,
  type Wording,
} from "../../shared/languages.ts";
import { packagePath } from "../package.ts";

/** The language that the visitor chose, or else the first of their browser's that the page has. */
export function languageOf(request: Request, response: Response): PageLanguage | undefined {
  response.vary("accept-language").vary("cookie");
  const { name, lifeSeconds } = LANGUAGE_COOKIE;
  const chosen = asPageLanguage(parse(request.headers.cookie ?? "")[name]);
  if (!chosen)
    return request
      .acceptsLanguages()
      .map((tag) => asPageLanguage(tag.toLowerCase().split("-")[0]))
      .find(Boolean);
  // Safari would drop it after a week, unless a server has set it.
  response.cookie(name, chosen, { maxAge: lifeSeconds * 1000, sameSite: "lax" });
  return chosen;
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
