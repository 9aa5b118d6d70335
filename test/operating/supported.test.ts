import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { whyUnsupported } from "../../scripts/supported.js";
import { packagePath } from "../../server/package.ts";
import { launch } from "../support/process.ts";
import { tempFolder } from "../support/server.ts";

test("Node is supported from 20.19 and from 22.12, and Windows only on x64", () => {
  const versions = "18.20.8 20.18.3 20.19.0 21.7.3 22.5.0 22.11.0 22.12.0 24.0.0".split(" ");
  const runsOn = (version, platform = "darwin", arch = "arm64") =>
    !whyUnsupported({ version: `v${version}`, platform, arch });
  expect(versions.filter((version) => runsOn(version))).toEqual(["20.19.0", "22.12.0", "24.0.0"]);
  expect(["x64", "arm64"].filter((arch) => runsOn("24.0.0", "win32", arch))).toEqual(["x64"]);
});

test("another Node is refused in one sentence, before anything is installed", async () => {
  const checkout = tempFolder();
  for (const name of ["scripts", "package.json"])
    cpSync(packagePath(name), join(checkout, name), { recursive: true });
  const disguise = 'data:text/javascript,Object.defineProperty(process,"version",{value:"v22.11.0"})';
  const program = launch(process.execPath, ["--import", disguise, "scripts/ready.js"], { cwd: checkout });
  expect(await program.exited).toBe(1);
  expect(program.output).toMatch(/^Parlour needs Node 22\.12 .*v22\.11\.0.*\n$/);
  expect(readdirSync(checkout).sort()).toEqual(["package.json", "scripts"]);
});
