// Installs and builds whatever is missing or out of date. Plain JavaScript, since it runs before any install.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { mustRun, ROOT, tool } from "./run.js";
import { whyUnsupported } from "./supported.js";
import { buildTypes } from "./types.js";

const SOURCE_FOLDERS = ["bin", "client", "scripts/messages", "server", "shared"];
const BUILD_SETTINGS = [
  "package-lock.json",
  "scripts/types.js",
  "tsconfig.json",
  "tsconfig.types.json",
  "vite.config.ts",
  "vite.package.config.ts",
  "lingui.config.ts",
];
const STAMP = "dist/.sources";

const DICTIONARY_BUILDER = "scripts/dictionaries/build.ts";
const DICTIONARIES = join("dist", "dictionaries");
const DICTIONARY_STAMP = join(DICTIONARIES, ".sources");

/** @type {(lockFile: string) => Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (lockFile) =>
  existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};

/** @returns {boolean} */
function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  // Under a Node that is too old, `npm install` leaves out the bundler's native code without a word.
  if (!Object.keys(installed).some((path) => path.includes("@rolldown/binding-"))) return false;
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, wanted]) => path === "" || wanted.optional || installed[path]?.version === wanted.version,
  );
}

/** @returns {string} A digest of everything that the build reads. */
function digestSources() {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true }),
  )
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256");
  for (const file of [...sources, ...BUILD_SETTINGS].sort()) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** @returns {string} A digest of the dictionaries' builder, the files that it imports, and the packages that they name. */
function digestDictionarySources() {
  const files = new Set([DICTIONARY_BUILDER]);
  let text = "";
  for (const file of files) {
    const source = readFileSync(file, "utf8");
    text += source;
    for (const [, path = ""] of source.matchAll(/^(?!import type).* from "(\..+)";/gm))
      files.add(join(dirname(file), path));
  }
  const versions = Object.entries(packagesIn("package-lock.json"))
    .filter(([path]) => path !== "" && text.includes(`"${path.replace("node_modules/", "")}"`))
    .map(([, { version }]) => version);
  return createHash("sha256").update(text).update(versions.join()).digest("hex");
}

/** @type {(stamp: string, digest: string) => boolean} */
const isBuilt = (stamp, digest) => existsSync(stamp) && readFileSync(stamp, "utf8") === digest;

/** @returns {Promise<void>} It works in a process of its own, beside the rest of the build. */
async function buildDictionariesIfChanged() {
  const digest = digestDictionarySources();
  if (isBuilt(DICTIONARY_STAMP, digest)) return;
  console.error("Building the dictionaries…");
  rmSync(DICTIONARIES, { recursive: true, force: true });
  mkdirSync(DICTIONARIES, { recursive: true });
  await promisify(execFile)(process.execPath, ["--import", "tsx", DICTIONARY_BUILDER]);
  writeFileSync(DICTIONARY_STAMP, digest);
}

/** @returns {void} */
function buildIfChanged() {
  const digest = digestSources();
  if (isBuilt(STAMP, digest)) return;
  console.error("Building Parlour…");
  for (const path of readdirSync("dist").map((name) => join("dist", name)))
    if (path !== DICTIONARIES) rmSync(path, { recursive: true });
  buildTypes();
  for (const config of ["vite.config.ts", "vite.package.config.ts"])
    mustRun(process.execPath, [tool("vite"), "build", "--config", config, "--logLevel", "warn"]);
  chmodSync("dist/bin/parlour.js", 0o755);
  writeFileSync(STAMP, digest);
}

const obstacle = whyUnsupported(process);
if (obstacle) {
  console.error(obstacle);
  process.exit(1);
}
process.chdir(ROOT);
if (!process.argv.includes("--installed") && !isInstalled()) {
  console.error("Installing Parlour's packages…");
  mustRun("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
}
// Running from the sources needs the dictionaries too.
const dictionaries = buildDictionariesIfChanged();
if (!process.argv.includes("--no-build")) buildIfChanged();
await dictionaries;
