import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// The package finds itself by name, so this holds for the sources, the build and an installed copy alike.
const ROOT = dirname(createRequire(import.meta.url).resolve("parlour/package.json"));

/** The path of a file that ships with Parlour. */
export function packagePath(...parts: string[]): string {
  return join(ROOT, ...parts);
}
