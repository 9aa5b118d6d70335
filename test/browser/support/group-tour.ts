import { expect } from "@playwright/test";
import { button, fromMenu, heading, prompt, stage } from "./actions.ts";

/** From the home page to a group's room, as Ada. Resolves with its code. */
export async function startGroup(page, url, mode, game) {
  await page.goto(url);
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Play with a group").click();
  if (game) await page.getByRole("group", { name: "Game" }).getByLabel(game).check();
  await button(page, mode).click();
  await expect(heading(page, "Invite everyone")).toBeVisible();
  return page.url().slice(-6);
}

/** Opens the rest of the host's bar, and presses these buttons in turn. */
export async function fromHostBar(page, ...names) {
  for (const name of ["More", ...names]) await button(page, name).click();
}

export async function queueUp(remote, code, names) {
  const guests = [];
  for (const name of names) {
    guests.push(remote());
    expect(await guests.at(-1).queue(code, { name })).toMatchObject({ ok: true });
  }
  return guests;
}

/** Brings each voter up to date, and casts their ballot. */
export async function castBallots(voters, code, moves) {
  for (const [index, move] of moves.entries()) {
    await voters[index].watch(code);
    expect(await voters[index].vote(move)).toMatchObject({ ok: true });
  }
}

export const GROUP_TOURS = {
  async "taking turns"({ page, server, remote }, look) {
    await page.goto(server.url);
    await button(page, "Play with a group").click();
    await expect(button(page, /^Winner stays on/)).toBeVisible();
    await look("choosing how");
    const ada = remote();
    const { code } = (await ada.create({ game: "rps", name: "Ada" })).room;
    await page.goto(`${server.url}/r/${code}#${ada.token}`);
    await fromMenu(page, "Room settings", "Play with a group", "Open the line");
    await fromHostBar(page, "Big screen");
    await look("opening the big screen");
    await page.goto(`${server.url}/r/${code}/screen`);
    await expect(page.getByText("Who will take on Ada?")).toBeVisible();
    await look("screen before play");
    await queueUp(remote, code, ["Ben", "Cy"]);
    await ada.move({ throw: "rock" });
    await expect(page.locator(".people")).toContainText("Cy");
    await look("screen with a line");
    await page.goto(`${server.url}/r/${code}`);
    await expect(heading(page, "Winner stays on")).toBeVisible();
    await look("door to the line");
    await queueUp(remote, code, Array(31).fill("Guest"));
    await expect(page.getByText("The line is full.")).toBeVisible();
    await ada.resign();
    server.clock.skip(6_000);
    await page.goto(`${server.url}/r/${code}#${ada.token}`);
    await page.reload();
    await expect(heading(page, "You're 32nd in line")).toBeVisible();
    await look("host in line");
    await ada.finish();
    await expect(heading(page, "Ben wins the evening!")).toBeVisible();
    await look("podium");
  },

  async "all together"({ page, server, remote }, look) {
    const ada = remote();
    const { code } = (await ada.create({ game: "hangman", name: "Ada" })).room;
    await ada.addCrowd(60, { paused: true });
    await page.goto(`${server.url}/r/${code}#${ada.token}`);
    await expect(heading(page, "Invite everyone")).toBeVisible();
    await look("gathering");
    await ada.configure({ paused: false });
    await ada.move({ word: "pineapple" });
    await castBallots([remote(), remote()], code, [{ guess: "e" }, { guess: "banana" }]);
    await page.goto(`${server.url}/r/${code}/screen`);
    await expect(heading(page, "Votes so far")).toBeVisible();
    await look("screen with bars");
    await page.goto(`${server.url}/r/${code}/watch`);
    await button(page, "e").click();
    await expect(prompt(page)).toContainText("Your vote: e");
    await expect.poll(() => ada.state.room.vote.voters).toBe(3);
    await ada.closeVote();
    await expect(stage(page)).toContainText("The crowd agreed with you");
    await look("voting");
  },
};
