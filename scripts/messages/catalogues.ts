import { type CatalogType, type ExtractedCatalogType, getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";

type Catalog = Awaited<ReturnType<typeof getCatalogs>>[number];

async function open(): Promise<Catalog> {
  const [catalog] = await getCatalogs(getConfig());
  if (!catalog) throw new Error("lingui.config.ts names no catalogue.");
  return catalog;
}

/** Each language's messages, by id. */
export async function readCatalogues(): Promise<Record<string, CatalogType | null>> {
  return (await open()).readAll();
}

/** The messages that the source has now, by id. */
export async function extractMessages(): Promise<ExtractedCatalogType> {
  const messages = await (await open()).collect();
  if (!messages) throw new Error("The messages could not be extracted.");
  return messages;
}
