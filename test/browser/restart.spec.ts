import { join } from "node:path";
import { expect } from "@playwright/test";
import { challengesAt } from "../../client/challenges.ts";
import { attach } from "../../server/store/sqlite/connection.ts";
import { makeFolder, spawnServer } from "../support/process.ts";
import { button, deviceOf, expectScore, heading, invite, prompt, startCpuGame } from "./support/actions.ts";
import { test as base } from "./support/fixtures.ts";
import { bothThrow, threePages } from "./support/matches.ts";

const test = base.extend({
  /** The real command in a process of its own, which comes back on the same port and data. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  program: async ({}, use) => {
    const folder = makeFolder();
    let running = null;
    const program = {
      dataDir: folder.path,
      async start(...flags) {
        running = await spawnServer(["--data-dir", folder.path, "--port", running?.port ?? 0, ...flags]);
        program.url = running.url;
      },
      kill: () => running?.stop("SIGKILL"),
    };
    await use(program);
    await program.kill();
    folder.remove();
  },
});

test("when the server is killed mid-match, three pages carry on by themselves, and no move is lost", async ({
  visitor,
  program,
}) => {
  await program.start();
  const { ada, ben, cleo } = await threePages(visitor, program.url);
  await bothThrow(ada, "Rock", ben, "Scissors");
  await button(ada, "Paper").click();
  await expect(prompt(ada)).toHaveText("Waiting for Ben");

  await program.kill();
  for (const page of [ada, ben, cleo]) await expect(page.getByText("Connection lost")).toBeVisible();
  await button(ben, "Rock").click();
  await expect(button(ben, "Rock")).toHaveAttribute("aria-pressed", "true");
  await expect(prompt(ben)).toHaveText("Sending your move…");
  await program.start();

  await expectScore(ada, 2, 0);
  await expectScore(ben, 0, 2);
  await expectScore(cleo, 2, 0);
  await bothThrow(ada, "Rock", ben, "Paper");
  await expect(cleo.locator(".rounds li")).toHaveCount(3);
  for (const page of [ada, ben, cleo]) await expect(page.getByText("Connection lost")).toBeHidden();
});

test("when the server is killed in a bot's turn, the bot still moves", async ({ page, program }) => {
  await program.start("--bot-delay", 3_000);
  await page.goto(program.url);
  await startCpuGame(page, "Hangman", "Normal");
  await expect(prompt(page)).toHaveText("The computer is choosing a word");
  await program.kill();
  await program.start();
  await expect(prompt(page)).toHaveText("Your turn: guess a letter");
  await expect(page.locator(".solo-strip")).toContainText("Word 1");
});

test("an invite that is left open takes up the address that the server is restarted with", async ({
  page,
  program,
}) => {
  await program.start();
  const link = await invite(page, program.url);
  await expect(page.getByText("this computer only")).toBeVisible();
  await program.kill();
  await program.start("--public-url", "https://games.example.org");
  await expect(page.getByRole("textbox", { name: "Invite link" })).toHaveValue(
    link.replace(program.url, "https://games.example.org"),
  );
  await expect(page.getByRole("img", { name: "Invite link as a QR code" })).toBeVisible();
});

test("a room that comes back damaged says so, on the open page and behind its link", async ({
  page,
  program,
}) => {
  await program.start();
  const link = await invite(page, program.url);
  await program.kill();
  const { db, close } = attach(join(program.dataDir, "parlour.db"));
  db.exec("UPDATE rooms SET document = '{'");
  close();
  await program.start();
  await expect(page.getByText("That room is damaged")).toBeVisible();
  await page.goto(link);
  await expect(heading(page, "This room won't open")).toBeVisible();
});

test("a server that is started on other data costs the browser no key, run, seat or list", async ({
  page,
  program,
}) => {
  await program.start();
  const { url } = program;
  const roomLink = await invite(page, url);
  const challenges = challengesAt(url, { token: await deviceOf(page, url) });
  const { code } = await challenges.create({ title: "Volcanoes", words: [{ word: "lava" }] });
  const challenge = `${url}/c/${code}`;
  await page.goto(challenge);
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Start").click();
  await expect(page.locator(".keyboard")).toBeVisible();
  await page.goto(`${url}/lists`);
  await page.getByLabel("Words, one on each line").fill("glacier\nvolcano");
  await button(page, "Read the list").click();
  await expect(button(page, "Set a challenge")).toBeVisible();
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("draft:")));
  const list = page.url();

  const other = makeFolder();
  await program.kill();
  await program.start("--data-dir", other.path);
  for (const [link, title] of [
    [`${challenge}/results`, "No such challenge"],
    [challenge, "No such challenge"],
    [roomLink, "No such room"],
  ]) {
    await page.goto(link);
    await expect(heading(page, title)).toBeVisible();
  }
  await page.goto(list);
  await expect(heading(page, "No such list")).toBeVisible();
  await page.goto(url);
  const rows = page.locator(".your-room");
  await program.kill();
  other.remove();

  await program.start();
  await page.reload();
  await expect(rows.filter({ hasText: "Nobody has joined yet" })).toBeVisible();
  await page.goto(roomLink);
  await expect(heading(page, "Invite a friend")).toBeVisible();
  await page.goto(challenge);
  await expect(button(page, "I'm Ada")).toBeVisible();
  await page.goto(`${challenge}/results`);
  await expect(page.getByRole("region", { name: "Players" })).toContainText("Ada");
  await page.goto(list);
  await expect(page.getByLabel("Word 1")).toHaveValue("glacier");
});
