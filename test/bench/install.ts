import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { mustRun } from "../../scripts/run.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const readJson = (path) => JSON.parse(readFileSync(here(path), "utf8"));

export function installedVersion(name) {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(here(manifest)) ? readJson(manifest).version : undefined;
}

/** The peers have a package of their own, so that a normal install does not carry them. */
export function installPeers() {
  const locked = readJson("package-lock.json").packages;
  const isCurrent = (name) => installedVersion(name) === locked[`node_modules/${name}`].version;
  if (Object.keys(locked[""].dependencies).every(isCurrent)) return;
  console.error("Installing the peers…");
  mustRun("npm", [
    "ci",
    "--prefix",
    here("."),
    "--ignore-scripts",
    "--no-audit",
    "--no-fund",
    "--loglevel",
    "error",
  ]);
}
