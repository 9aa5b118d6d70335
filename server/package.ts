import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

// The package finds itself by name, so this holds for the sources, the build and an installed copy alike.
const ROOT = dirname(createRequire(import.meta.url).resolve("parlour/package.json"));

/** The path of a file that ships with Parlour. */
export function packagePath(...parts: string[]): string {
  return join(ROOT, ...parts);
}

/** A module for a thread to run, named from the root: its source if this is run from the sources, or else its build. */
export function threadModule(name: string): URL {
  const isSource = import.meta.url.endsWith(".ts");
  return pathToFileURL(isSource ? packagePath(`${name}.ts`) : packagePath("dist", `${name}.js`));
}
