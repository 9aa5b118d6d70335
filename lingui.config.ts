import { defineConfig } from "@lingui/conf";

export default defineConfig({
  sourceLocale: "en",
  locales: ["en"],
  catalogs: [{ path: "client/web/locales/{locale}", include: ["client/web"] }],
  format: "po",
});
