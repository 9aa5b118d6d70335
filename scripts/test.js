// `npm test`: gets the system programs that the tests need, then runs Vitest and Playwright.
import { spawnSync } from "node:child_process";
import { findOnPath, findProgram, HEADLESS_SHELL, PROGRAMS } from "./programs.js";
import { ROOT, tool } from "./run.js";

/** @type {(command: string, args: string[]) => boolean} */
function succeeds(command, args) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { cwd: ROOT, stdio: "inherit", env }).status === 0;
}

/** @type {() => string[]} */
const missingPackages = () =>
  Object.values(PROGRAMS)
    .filter((program) => process.platform === "linux" || !("isLinuxOnly" in program))
    .filter((program) => !findProgram(program))
    .map((program) => program.debian);

if (missingPackages().length > 0 && process.getuid?.() === 0 && findOnPath(["apt-get"])) {
  const aptInstall = ["install", "-y", "-qq", "--no-install-recommends"];
  succeeds("apt-get", ["update", "-qq"]);
  if (!findProgram(PROGRAMS.chromium)) succeeds("apt-get", [...aptInstall, HEADLESS_SHELL]);
  succeeds("apt-get", [...aptInstall, ...missingPackages()]);
}

const missing = missingPackages().join(" ");
const install =
  process.platform === "darwin"
    ? `brew install ${missing.replace(/-server|-light|-esr/g, "").replace("chromium", "google-chrome")}`
    : `sudo apt-get install ${missing}`;
if (missing && process.env.CI === "true") {
  console.error(`The tests need programs that are missing. Run: ${install}`);
  process.exit(1);
}

const results = [succeeds(process.execPath, [tool("vitest"), "run"])];
if (findProgram(PROGRAMS.chromium)) results.push(succeeds(process.execPath, [tool("playwright"), "test"]));
if (missing) console.error(`\nSKIPPED: the tests that need ${missing}. To include them, run: ${install}`);
process.exit(results.every(Boolean) ? 0 : 1);
