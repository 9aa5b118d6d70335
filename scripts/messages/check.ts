// Fails if a catalogue lacks a message, keeps an unused one, or breaks a placeholder.
import { extractMessages, readCatalogues } from "./catalogues.ts";
import { faultsIn } from "./faults.ts";

const source = await extractMessages();
const catalogues = Object.entries(await readCatalogues());
const faults = catalogues.flatMap(([language, catalogue]) => faultsIn(catalogue ?? {}, source, language));
if (faults.length > 0) {
  console.error([...faults, "Run `npm run messages`, then mend the files in client/web/locales."].join("\n"));
  process.exitCode = 1;
}
