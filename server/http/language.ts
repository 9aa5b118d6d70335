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

/** Reads, once, what the build took from the catalogues for the server. */
export function loadWordings(): (language: PageLanguage) => Wording {
  loaded ??= translationsSchema.parse(
    JSON.parse(readFileSync(packagePath("dist", "public", "translations.json"), "utf8")),
  );
  const translations = loaded;
  return (language) => ({
    language,
    say: (english, values = {}) =>
      (translations[language]?.[english] || english).replace(
        /\{(\w+)\}/g,
        (_, name: string) => values[name] ?? "",
      ),
  });
}
