import { expect } from "@playwright/test";
import { button, deviceOf, guess, prompt, setWord, stage } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { tapWire } from "./support/matches.ts";

/** Opens a page, and resolves with a function that gives every frame it got and all that it shows. */
async function record(page, url) {
  const wire = await tapWire(page);
  await page.goto(url);
  await expect(stage(page)).toBeVisible();
  return async () => `${wire.received.join()}${await page.content()}`;
}

test("a word reaches no guesser, private window or projected page before its time", async ({
  page,
  visitor,
  match,
  server,
}) => {
  const { ben, code } = await match({ game: "hangman" });
  const token = await deviceOf(page, server.url);
  const room = `${server.url}/r/${code}`;
  const [guesser, privateWindow, projector] = [
    await visitor(),
    await visitor(),
    await page.context().newPage(),
  ];
  const records = [
    await record(guesser, `${room}#${ben.token}`),
    await record(privateWindow, `${room}/watch`),
    await record(projector, `${room}/watch`),
  ];
  await expect(prompt(projector)).toHaveText("Ada is choosing a word");
  await setWord(page, "walrus");
  await guess(guesser, "walruz");
  for (const other of [guesser, privateWindow, projector])
    await expect(stage(other)).toContainText("5 attempts");
  for (const seen of records) {
    expect(await seen()).toContain("walru_");
    expect(await seen()).not.toContain("walrus");
    expect(await seen()).not.toContain(token);
  }
  await guess(guesser, "s");
  await expect(projector.getByRole("img", { name: "walrus" })).toBeVisible();
});

test("a player's own spectator page shows that they threw, but not what, and makes no move", async ({
  page,
  match,
  server,
}) => {
  const { ben, code } = await match();
  const projector = await page.context().newPage();
  const wire = await tapWire(projector);
  await projector.goto(`${server.url}/r/${code}/watch`);
  await expect(prompt(projector)).toHaveText("Waiting for both throws");
  await projector.keyboard.press("r");
  await expect(button(projector, "Rock")).toHaveCount(0);
  await button(page, "Scissors").click();
  await expect(projector.locator(".tag.ready")).toHaveCount(1);
  await expect(prompt(projector)).toHaveText("Waiting for Ben");
  expect(wire.received.join()).not.toContain("scissors");
  await ben.move({ throw: "paper" });
  await expect(stage(projector)).toContainText("Scissors beats paper");
});
