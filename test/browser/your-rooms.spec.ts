import { expect } from "@playwright/test";
import { button, card, heading, invite, playAnyone, RPS, stage } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

const rows = (page) => card(page, "Your rooms").getByRole("link");

test("your rooms are live, put those that need you first, and are seen without being present", async ({
  page,
  server,
  match,
  remote,
}) => {
  const { ben } = await match({ game: "rps", options: { target: 1 } });
  const code = (await invite(page, server.url, "Hangman")).slice(-6);
  await page.goto(server.url);
  await expect(rows(page)).toHaveText([
    `${RPS} against Ben Your move 0–0`,
    `Hangman Nobody has joined yet · ${code}`,
  ]);

  await expect(page).toHaveTitle("● Your turn · Parlour");

  await rows(page).first().click();
  await button(page, "Rock").click();
  await expect.poll(() => ben.state.room.view.thrown[0]).toBe(true);
  await page.goBack();
  await expect(rows(page).first()).toContainText("Waiting for Ben");
  const cleo = remote();
  await cleo.join(code, { name: "Cleo" });
  await expect(rows(page).first()).toHaveText("Hangman against Cleo Your move 0–0");
  expect(cleo.state.room).toMatchObject({ seats: [{ online: false }, { online: true }], spectators: 0 });

  await ben.move({ throw: "scissors" });
  await expect(rows(page).last()).toHaveText(`${RPS} against Ben You won Matches 1–0`);
  await ben.rematch();
  await expect(rows(page).first()).toContainText("Ben wants a rematch");
  await ben.propose("hangman");
  await expect(rows(page).first()).toContainText("Ben wants to play Hangman");

  await button(page, "Leave Hangman against Cleo").click();
  await button(page, "Yes, leave").click();
  await expect(rows(page)).toHaveCount(1);
  await expect.poll(() => cleo.state.room.seats[0]).toBeNull();
  await page.reload();
  await expect(rows(page)).toHaveText([/against Ben/]);
  await invite(await page.context().newPage(), server.url);
  await expect(rows(page)).toHaveText([/against Ben/, /Nobody has joined yet/]);
});

test("seats that the first release saved still open, and one whose room has gone is not listed", async ({
  page,
  server,
  remote,
}) => {
  const host = remote();
  const { code } = (await host.create({ game: "rps", bot: "easy" })).room;
  const saved = { game: "rps", isHost: true, opponent: "CPU", seenAt: Date.now() };
  await page.goto(server.url);
  await page.evaluate(
    (seats) => seats.map((seat) => localStorage.setItem(`seat:${seat.token}`, JSON.stringify(seat))),
    [
      { ...saved, token: host.token, code },
      { ...saved, token: "a".repeat(21), code: "XXXXXX" },
    ],
  );
  await page.reload();
  await expect(rows(page)).toHaveText([`${RPS} against the computer Your move 0–0`]);
  await rows(page).click();
  await expect(button(page, "Rock")).toBeEnabled();

  await page.goto(server.url);
  await button(page, `Leave ${RPS} against the computer`).click();
  await button(page, "Yes, leave").click();
  await expect(card(page, "Your rooms")).toBeHidden();
  expect((await host.watch(code)).room.you).toBeNull();
});

test("Play anyone says when nobody is there, keeps to the options shown, and never pairs two tabs", async ({
  page,
  server,
  remote,
}) => {
  const stranger = remote();
  await stranger.create({ game: "rps", public: true, options: { target: 20, turnSeconds: 5 } });
  await page.goto(server.url);
  await button(page, "Play anyone").click();
  await expect(button(page, /^Hangman/)).toContainText("Nobody is waiting");
  await button(page, new RegExp(`^${RPS} First to 5`)).click();
  await expect(heading(page, "Waiting for anyone")).toBeVisible();

  const tab = await page.context().newPage();
  await tab.goto(server.url);
  await playAnyone(tab, RPS);
  await expect(heading(tab, "Waiting for anyone")).toBeVisible();
  await tab.close();
  await expect(async () => {
    expect((await remote().pair("rps", "Ben", { options: {} })).room.status).toBe("playing");
    await expect(stage(page)).toBeVisible({ timeout: 2_000 });
  }).toPass();
  expect(stranger.state.room.status).toBe("waiting");
});
