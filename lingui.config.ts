import { fileURLToPath } from "node:url";
import { defineConfig } from "@lingui/conf";
import { formatter } from "@lingui/format-po";
import { PAGE_LANGUAGES } from "./shared/languages.ts";

export default defineConfig({
  sourceLocale: "en",
  // English needs no catalogue, since it is in the source.
  locales: PAGE_LANGUAGES.filter((language) => language !== "en"),
  catalogs: [{ path: "client/web/locales/{locale}", include: ["client/web", "server"] }],
  format: formatter({ lineNumbers: false, printPlaceholdersInComments: false }),
  runtimeConfigModule: [fileURLToPath(new URL("client/web/ui/language.ts", import.meta.url)), "format"],
  orderBy: "origin",
});
