import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { build } from "vite";
import { tool } from "../../scripts/run.js";
import { packagePath } from "../../server/package.ts";
import { launch, makeFolder } from "../support/process.ts";
import { button, expectScore, heading, invite, join } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd });

/** Each makes something for `npm install` out of the sources as they are now. */
const SOURCES = {
  "a tarball": async (folder) => {
    const { stdout } = await run(packagePath(), "npm", "pack", "--json", "--pack-destination", folder);
    return joinPath(folder, JSON.parse(stdout)[0].filename);
  },
  "a git URL": async (folder) => {
    const repository = joinPath(folder, "repository");
    const isSource = (name) =>
      !["node_modules", "dist", "test", "test-results", ".git", ".parlour"].includes(name);
    for (const name of readdirSync(packagePath()).filter(isSource)) {
      cpSync(packagePath(name), joinPath(repository, name), { recursive: true });
    }
    const git = (...args) =>
      run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", ...args);
    await git("init");
    await git("add", ".");
    await git("commit", "--no-gpg-sign", "--message", "Sources");
    return `git+${pathToFileURL(repository)}`;
  },
};

/** Compiles only if the library's types are whole: where they fall back to `any`, the expected errors go missing. */
const TYPED_PROGRAM = `
  import { connect, type RoomView } from "parlour/client";
  import { startServer } from "parlour/server";

  const server = await startServer({ port: 0, logLevel: "silent" });
  const connection = connect(server.url);
  const room: RoomView | null = connection.state.room;
  export const score: number | undefined = room?.game === "rps" ? room.view?.score[0] : undefined;
  // @ts-expect-error
  await connection.move({ throw: "lizard" });
  // @ts-expect-error
  await connection.create({ game: "hangman", options: { attempts: "six" } });
  // @ts-expect-error
  await startServer({ logLevel: "loud" });`;

const PAGE_PROGRAM = `
  import { connect } from "parlour/client";

  window.created = connect(location.origin).create({ game: "rps", bot: "easy" });`;

async function expectTypes(project) {
  writeFileSync(joinPath(project, "typed.mts"), TYPED_PROGRAM);
  for (const module of ["nodenext", "preserve"]) {
    const flags = ["--strict", "--noEmit", "--module", module, "--target", "es2022", "typed.mts"];
    const { stdout } = await run(project, process.execPath, tool("tsc"), ...flags).catch((error) => error);
    expect(stdout).toBe("");
  }
}

async function expectToWorkInAPage(project, page) {
  writeFileSync(joinPath(project, "page.js"), PAGE_PROGRAM);
  const [{ output }] = await build({
    root: project,
    logLevel: "warn",
    build: { write: false, lib: { entry: "page.js", formats: ["iife"], name: "program" } },
  });
  await page.evaluate(output[0].code);
  expect(await page.evaluate("window.created")).toMatchObject({ ok: true, room: { game: "rps" } });
}

async function expectOneCopyOfEach(project, installed) {
  const bundled = readFileSync(joinPath(installed, "dist", "licences.md"), "utf8").matchAll(/^## (\S+) - /gm);
  const names = [...bundled].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(["express", "socket.io", "socket.io-client", "zod"]));
  expect(names.filter((name) => existsSync(joinPath(project, "node_modules", name)))).toEqual([]);
  const { stdout } = await run(project, "du", "-sm", "node_modules");
  expect(Number.parseInt(stdout, 10)).toBeLessThanOrEqual(55);
}

for (const [source, prepare] of Object.entries(SOURCES)) {
  test(`installed from ${source}, Parlour hosts a match, plays one, and runs the library's examples`, async ({
    page,
    visitor,
  }) => {
    test.setTimeout(300_000);
    const folder = makeFolder();
    const [project, elsewhere] = ["project", "elsewhere"].map((name) => joinPath(folder.path, name));
    for (const path of [project, elsewhere]) mkdirSync(path);
    writeFileSync(joinPath(project, "package.json"), "{}");
    const install = await run(
      project,
      "npm",
      "install",
      "--prefer-offline",
      "--no-audit",
      await prepare(folder.path),
    );
    expect(install.stderr).not.toContain("EBADENGINE");
    const installed = joinPath(project, "node_modules", "parlour");
    expect(
      readdirSync(installed)
        .filter((name) => name !== "node_modules")
        .sort(),
    ).toEqual(["LICENSE", "NOTICE.md", "README.md", "data", "dist", "package.json"]);
    await expectOneCopyOfEach(project, installed);
    await expectTypes(project);

    const parlour = joinPath(project, "node_modules", ".bin", "parlour");
    const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
    expect((await run(elsewhere, parlour, "--version")).stdout).toBe(`${version}\n`);
    const playing = run(elsewhere, parlour, "play", "rps");
    playing.child.stdin.end("r\n".repeat(100));
    expect((await playing).stdout).toMatch(/(PLAYER|CPU) WINS!/);
    expect(readdirSync(elsewhere)).toEqual([]);

    const server = launch(parlour, ["serve", "--port", "0"], { cwd: elsewhere });
    try {
      const [, url] = await server.printed(/running at (\S+)\n/);
      const friend = await visitor();
      await join(friend, await invite(page, url));
      for (let points = 0; points < 5; points++) {
        await expectScore(page, points, 0);
        await button(page, "Rock").click();
        await button(friend, "Scissors").click();
      }
      await expect(heading(friend, /Ada wins/)).toBeVisible();
      expect(existsSync(joinPath(elsewhere, ".parlour"))).toBe(true);

      const examples = [
        ...readFileSync(packagePath("docs", "library.md"), "utf8").matchAll(/```js\n(.*?)```/gs),
      ];
      writeFileSync(joinPath(project, "bot.mjs"), examples[0][1]);
      writeFileSync(joinPath(project, "host.mjs"), examples[1][1]);
      const bot = run(project, process.execPath, "bot.mjs", await invite(page, url));
      for (let points = 0; points < 5; points++) {
        await expectScore(page, 0, points);
        await button(page, "Rock").click();
      }
      expect((await bot).stdout).toBe("I won.\n");
      expect((await run(project, process.execPath, "host.mjs")).stdout).toMatch(
        /^http:\/\/127\.0\.0\.1:\d+\n$/,
      );
      await expectToWorkInAPage(project, friend);
    } finally {
      await server.stop();
      folder.remove();
    }
  });
}
