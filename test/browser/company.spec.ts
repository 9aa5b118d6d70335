import { expect } from "@playwright/test";
import {
  button,
  card,
  fromMenu,
  heading,
  invite,
  playAnyone,
  prompt,
  RPS,
  setWord,
  startCpuGame,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

const MARKUP = "<img src=x onerror=alert(1)>";

test("chat is plain text, is kept across a reload, and is for the players alone", async ({
  page,
  spectator,
  match,
}) => {
  const { ben, code } = await match();
  await page.getByLabel("Message").fill("Ready?");
  await button(page, "Send").click();
  await expect.poll(() => ben.state.room.logged.chat).toBe(1);
  await ben.chat(MARKUP);
  await expect(page.locator(".bubbles")).toContainText(MARKUP);
  await page.reload();
  await expect(page.locator(".chat li")).toHaveText(["You: Ready?", `Ben: ${MARKUP}`]);
  const cleo = await spectator(code);

  await expect(heading(cleo, "Chat")).toBeHidden();
});

test("a spectator arrives mid-match by the spectators' link, and reacts until muted", async ({
  page,
  visitor,
  match,
}) => {
  await match();
  await fromMenu(page, "Invite spectators");
  const cleo = await visitor();
  await cleo.goto(await page.getByRole("textbox", { name: "Spectator link" }).inputValue());
  await page.keyboard.press("Escape");
  await button(cleo, "Wow!").click();
  await expect(page.locator(".bubbles")).toHaveText("Spectator: Wow!");
  await button(page, "Room settings").click();
  await page.getByRole("switch", { name: "Mute spectators" }).click();
  await expect(cleo.getByText("turned off spectators' reactions")).toBeVisible();
});

test("public rooms are listed live, pair strangers, and take no free text", async ({
  page,
  visitor,
  server,
  remote,
}) => {
  const onlooker = await visitor();
  await onlooker.goto(server.url);
  await remote().create({ game: "rps" });
  await page.goto(server.url);
  await playAnyone(page, "Hangman");
  await expect(heading(page, "Waiting for anyone")).toBeVisible();
  const listed = card(onlooker, "Public rooms").getByRole("link");
  await expect(listed).toHaveText([/Hangman.*Join/]);
  await remote().pair("hangman", "Ben");
  await expect(listed).toHaveText([/against Ben.*Watch/]);

  await setWord(page, "zorblax");
  await expect(page.locator(".remark")).toContainText("In a public room");
  await expect(page.getByLabel("Hint")).toBeHidden();
  await expect(heading(page, "Chat")).toBeHidden();
  await listed.click();
  await expect(prompt(onlooker)).toHaveText("Player 1 is choosing a word");
});

test("audio starts within the first tap, as Safari demands", async ({ page, server }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.startedIn = window.event?.type;
      }
    };
  });
  await invite(page, server.url);
  expect(await page.evaluate(() => window.startedIn)).toBe("click");
});

test("a turn is heard unless sound is off, and the choice of sound and theme is remembered", async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  await page.goto(server.url);
  await startCpuGame(page, RPS, "Easy");
  await expect.poll(notes).toBeGreaterThan(0);
  await button(page, "Turn sound off").click();
  await button(page, "Switch between light and dark").click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(16, 27, 25)");
  await button(page, "Rock").click();
  await expect(page.locator(".rounds li")).toHaveCount(1);
  await expect(button(page, "Rock")).toBeEnabled();
  expect(await notes()).toBe(0);
});
