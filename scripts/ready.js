// Installs and builds whatever is missing or out of date. Plain JavaScript, since it runs before any install.
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mustRun, ROOT, tool } from "./run.js";
import { whyUnsupported } from "./supported.js";

const SOURCE_FOLDERS = ["bin", "client", "scripts/messages", "server", "shared"];
const BUILD_SETTINGS = [
  "package-lock.json",
  "tsconfig.json",
  "vite.config.ts",
  "vite.command.config.ts",
  "lingui.config.ts",
];
const STAMP = "dist/.sources";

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

/** @returns {void} */
function buildIfChanged() {
  const digest = digestSources();
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === digest) return;
  console.error("Building Parlour…");
  rmSync("dist", { recursive: true, force: true });
  mustRun(process.execPath, [tool("tsc"), "--noCheck"]);
  for (const config of ["vite.config.ts", "vite.command.config.ts"])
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
if (!process.argv.includes("--no-build")) buildIfChanged();
