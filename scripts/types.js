// Builds the library's type declarations, which must stand alone: the packages that it is built from are not installed.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { mustRun, tool } from "./run.js";

const EMITTED = "dist/declarations";
const SHIPPED = "dist/types";
const IMPORT = /(?<=from "|import\(")[^"]+/g;

/** @type {(file: string) => string} The protocol's types are inferred from schemas, so zod's declarations ship too. */
const sourceOf = (file) => posix.join(file.startsWith("zod/") ? "node_modules" : EMITTED, file);

/**
 * Ships only what the two entry points reach. Mark an export `@internal` to keep another package's types out.
 * @returns {void}
 */
export function buildTypes() {
  mustRun(process.execPath, [tool("tsc"), "--project", "tsconfig.types.json"]);
  const files = new Set(["client/index.d.ts", "server/index.d.ts"]);
  for (const file of files) {
    const folder = posix.dirname(file);
    const text = readFileSync(sourceOf(file), "utf8").replace(IMPORT, (name) => {
      const path = name === "zod" ? `./${posix.relative(folder, "zod/index.js")}` : name;
      if (path.startsWith(".")) files.add(posix.join(folder, path).replace(/\.[jt]s$/, ".d.ts"));
      return path;
    });
    mkdirSync(posix.join(SHIPPED, folder), { recursive: true });
    writeFileSync(posix.join(SHIPPED, file), text);
  }
  cpSync(sourceOf("zod/LICENSE"), posix.join(SHIPPED, "zod/LICENSE"));
  rmSync(EMITTED, { recursive: true });
}
