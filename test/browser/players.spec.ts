import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { startServer } from "../../server/start.ts";
import { makeFolder } from "../support/process.ts";
import {
  button,
  card,
  deviceOf,
  enterCode,
  expectScore,
  fromMenu,
  guess,
  heading,
  invite,
  join,
  playRound,
  RPS,
  stage,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { castBallots, queueUp } from "./support/group-tour.ts";

const link = (page, name) => page.getByRole("link", { name });
const lists = (page) => page.getByRole("list", { name: "My lists" }).locator("b");
const cell = (page, name) => page.getByLabel(name, { exact: true });

async function newTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** Resolves once the server has the list's next save. */
async function saving(page, edit) {
  const saved = page.waitForResponse((response) => response.url().endsWith("/api/me/lists") && response.ok());
  await edit();
  await saved;
}

async function makeList(page, url, title, words = "listen\nsilent") {
  await page.goto(`${url}/lists`);
  await page.getByLabel("Words, one on each line").fill(words);
  await saving(page, () => press(page, "Read the list"));
  await saving(page, () => page.getByLabel("Name of the list").fill(title));
}

/** Joins `other` to the player of `page`, by the link in the QR code. */
async function joinDevices(page, other, url) {
  await page.goto(`${url}/devices`);
  await press(page, "Use Parlour on another device");
  await other.goto(await page.getByRole("textbox", { name: "Private link" }).inputValue());
  await press(other, "Yes, that's me");
  await expect(heading(other, "Fancy a game?")).toBeVisible();
  await expect(page.getByText("Your other device has joined.")).toBeVisible();
}

async function openLine(host) {
  const { code } = (await host.create({ game: "rps", name: "Ada", options: { target: 1 } })).room;
  await host.configure({ winnerStays: true });
  return code;
}

async function queue(page, url, name) {
  await page.goto(url);
  await page.getByLabel("Your name").fill(name);
  await button(page, /^Join the/).click();
}

test("a pupil who scans the code again has the same one vote, shown as cast", async ({
  page,
  server,
  remote,
}) => {
  const teacher = remote();
  const { code } = (await teacher.create({ game: "rps", name: "Ada" })).room;
  await teacher.addCrowd(60);
  await castBallots([remote(), remote()], code, [{ throw: "paper" }, { throw: "paper" }]);
  await remote().watch(code);
  await page.goto(`${server.url}/r/${code}`);
  await press(page, "Scissors");
  await expect.poll(() => teacher.state.room.vote.voters).toBe(3);
  const again = await newTab(page, `${server.url}/r/${code}`);
  await expect(button(again, "Scissors")).toHaveAttribute("aria-pressed", "true");
  await press(again, "Rock");
  await expect(async () => {
    const third = await newTab(page, `${server.url}/r/${code}`);
    await expect(button(third, "Rock")).toHaveAttribute("aria-pressed", "true", { timeout: 2_000 });
  }).toPass();
  await teacher.closeVote();
  expect((await teacher.move({ throw: "rock" })).room.lastVote.counts).toEqual({ paper: 2, rock: 1 });
});

test("a removed guest who types the code again stays removed", async ({ page, server, remote }) => {
  const ada = remote();
  const code = await openLine(ada);
  await queueUp(remote, code, ["Ben"]);
  await queue(page, `${server.url}/r/${code}`, "Cy");
  await expect.poll(() => ada.state.room.line.length).toBe(1);
  await ada.remove(ada.state.room.line[0].id);
  const again = await newTab(page, server.url);
  await enterCode(again, code);
  await expect(heading(again, "You were removed")).toBeVisible();
  await expect(button(again, /^Join the/)).toBeHidden();
});

test("a guest who leaves the line and joins again has one row in the standings", async ({
  page,
  server,
  remote,
}) => {
  const ada = remote();
  const code = await openLine(ada);
  const win = async (tab) => {
    await queue(tab, `${server.url}/r/${code}`, "Ben");
    await expect
      .poll(async () => server.clock.skip(6_000) ?? (await ada.watch(code)).room.status)
      .toBe("playing");
    await ada.move({ throw: "rock" });
    await press(tab, "Paper");
    await expect
      .poll(() => ada.state.room.standings.find(({ name }) => name === "Ben")?.wins)
      .toBe(tab === page ? 1 : 2);
  };
  await win(page);
  await fromMenu(page, "Leave the room", "Yes, leave");
  await expect(heading(page, "Fancy a game?")).toBeVisible();
  await win(await page.context().newPage());
  const { standings } = (await ada.finish()).room;
  expect(standings.map(({ name, wins }) => `${name} ${wins}`)).toEqual(["Ben 2", "Ada 0"]);
});

test("a teacher's lists and results outlive the browser's storage, and are on a second computer", async ({
  page,
  visitor,
  server,
}) => {
  await makeList(page, server.url, "Week 3");
  await press(page, "Set a challenge", "Get the code");
  await link(page, "See the results").click();
  await expect(page.getByText("Only this browser can open your lists")).toBeVisible();
  await press(page, "No, thanks");
  await expect(page.getByText("Only this browser can open your lists")).toBeHidden();
  // As Safari does after seven days.
  await page.evaluate(() => localStorage.clear());
  await page.goto(`${server.url}/lists`);
  await expect(lists(page)).toHaveText(["Week 3"]);
  await expect(page.getByText("Only this browser can open your lists")).toBeHidden();

  const school = await visitor();
  await makeList(school, server.url, "Week 4");
  await joinDevices(page, school, server.url);
  for (const computer of [page, school]) {
    await computer.goto(`${server.url}/lists`);
    await expect(lists(computer)).toHaveText(["Week 4", "Week 3"]);
  }
  await card(school, "My challenges").getByRole("link").click();
  await expect(school.getByText("Nobody has started yet")).toBeVisible();
});

test("a new phone has the name, streak, rooms and scores, by a code that is typed", async ({
  page,
  visitor,
  server,
  remote,
}) => {
  await invite(page, server.url);
  await page.goto(`${server.url}/?play=rps`);
  await fromMenu(page, "Resign", "Yes, resign");
  await expect(stage(page)).toContainText("You resigned");
  await page.goto(`${server.url}/daily`);
  await expect(stage(page)).toBeVisible();
  const other = remote();
  const { daily } = (await other.watch(page.url().slice(-6))).room.options;
  await other.create({ game: "hangman", bot: "normal", options: { daily } });
  await guess(page, new Set((await other.resign()).room.view.last.word.toLowerCase()));
  await expect(page.locator(".streaks dd")).toHaveText(["1", "1", "1"]);

  await page.goto(server.url);
  await press(page, "Your scores and devices");
  await link(page, "Your devices").click();
  await press(page, "Use Parlour on another device");
  const code = await page.locator(".device-code").innerText();
  const phone = await visitor();
  await phone.goto(server.url);
  await enterCode(phone, code.toLowerCase());
  await expect(heading(phone, "Are you Ada?")).toBeVisible();
  await expect(phone).toHaveURL(`${server.url}/join`);
  await press(phone, "Yes, that's me");
  await expect(phone.getByLabel("Your name")).toHaveValue("Ada");
  await expect(card(phone, "Your rooms").getByRole("link")).toHaveCount(2);
  await press(phone, "Your scores and devices");
  await expect(phone.locator(".streaks dd")).toHaveText(["1", "1", "1"]);
  const normal = phone.getByRole("table", { name: RPS }).getByRole("row", { name: "Normal" });
  await expect(normal.getByRole("cell")).toHaveText(["0", "1", "0"]);

  const stranger = await visitor();
  await stranger.goto(`${server.url}/join#${code}`);
  await expect(stranger.getByRole("alert")).toContainText("wrong, used or too old");
});

test("a host whose phone dies carries on with the spare key, and forgets the phone", async ({
  page: phone,
  visitor,
  server,
  match,
}) => {
  const { ben, code } = await match();
  await playRound(phone, ben, "Rock", "scissors");
  const devices = await newTab(phone, `${server.url}/devices`);
  const download = devices.waitForEvent("download");
  await press(devices, "Save a spare key", "Make a spare key", "Download");
  const [spare] = /(\w{4}-){5}\w{4}/.exec(readFileSync(await (await download).path(), "utf8"));
  await phone.context().setOffline(true);

  const laptop = await visitor();
  await laptop.goto(`${server.url}/join`);
  await laptop.getByLabel("Code or spare key").fill(spare);
  await press(laptop, "Go", "Yes, that's me");
  await link(laptop, "against Ben").click();
  await playRound(laptop, ben, "Paper", "rock");
  await expectScore(laptop, 2, 0);
  await fromMenu(laptop);
  await expect(button(laptop, "Remove Ben")).toBeVisible();
  await link(laptop, "Use Parlour on another device").click();
  await press(laptop, "Forget", "Yes, forget it");
  await expect(card(laptop, "Your devices").getByRole("listitem")).toHaveCount(1);

  await phone.context().setOffline(false);
  await expect(heading(phone, "This room is full")).toBeVisible();
  await press(laptop, "Delete everything", "Yes, delete everything");
  await expect(heading(laptop, "Fancy a game?")).toBeVisible();
  expect((await ben.watch(code)).room.seats[0]).toBeNull();
});

test("a results link holds for its tab only, and forgetting a shared computer leaves nothing there", async ({
  page: teacher,
  visitor,
  server,
}) => {
  await teacher.goto(server.url);
  await teacher.getByLabel("Your name").fill("Ada");
  await teacher.getByLabel("Your name").blur();
  await makeList(teacher, server.url, "Week 3");
  await press(teacher, "Set a challenge", "Get the code");
  await link(teacher, "See the results").click();
  const given = teacher.waitForResponse("**/key");
  await press(teacher, "More", "Private link");
  const [results, { key }] = [teacher.url(), await (await given).json()];

  const classroom = await visitor();
  await classroom.goto(`${results}#${key}`);
  await expect(classroom.getByText("open in this tab only")).toBeVisible();
  await classroom.reload();
  await link(classroom, "Show the code").click();
  await link(classroom, "See the results").click();
  await expect(classroom.getByText("Nobody has started yet")).toBeVisible();
  const pupil = await newTab(classroom, results.replace("/results", ""));
  await expect(button(pupil, "Start")).toBeVisible();
  await expect(link(pupil, "See the results")).toBeHidden();
  await pupil.goto(results);
  await expect(heading(pupil, "These results are private")).toBeVisible();

  await joinDevices(teacher, pupil, server.url);
  await pupil.goto(`${server.url}/devices`);
  await press(pupil, "Forget me on this device", "Yes, forget me");
  await expect(pupil.getByLabel("Your name")).toHaveValue("");
  await pupil.goto(results);
  await expect(heading(pupil, "These results are private")).toBeVisible();
});

test("a list that is edited on two devices, one of them offline, loses neither's edits", async ({
  page,
  visitor,
  server,
}) => {
  await makeList(page, server.url, "Week 3");
  const [address, school] = [page.url(), await visitor()];
  await joinDevices(page, school, server.url);
  for (const computer of [page, school]) await computer.goto(address);
  await expect(cell(school, "Word 1")).toHaveValue("listen");
  await school.context().setOffline(true);
  await cell(school, "Word 1").fill("tinsel");
  await expect(school.getByText("Your changes are kept on this device")).toBeVisible();
  await school.close();
  await saving(page, () => cell(page, "Word 2").fill("enlist"));

  await school.context().setOffline(false);
  const later = await newTab(school, address);
  await expect(later.getByText("your version is now this copy")).toBeVisible();
  await expect(heading(later, "Copy of Week 3")).toBeVisible();
  await expect(async () => {
    await page.goto(later.url());
    await expect(cell(page, "Word 1")).toHaveValue("tinsel", { timeout: 2_000 });
  }).toPass();
  await expect(cell(page, "Word 2")).toHaveValue("silent");
  await later.goto(address);
  await expect(cell(later, "Word 2")).toHaveValue("enlist");
});

test("an edit whose answer is lost does not become a copy", async ({ page, server }) => {
  await makeList(page, server.url, "Week 3");
  await page.route("**/api/me/lists", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await cell(page, "Word 1").fill("tinsel");
  await expect(page.getByText("Your changes are kept on this device")).toBeVisible();
  await cell(page, "Word 2").fill("enlist");
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("draft:")));
  await page.reload();
  await expect(cell(page, "Word 2")).toHaveValue("enlist");
  await link(page, "All my lists").click();
  await expect(lists(page)).toHaveText(["Week 3"]);
});

test("with cookies blocked, a browser is still one player in every tab", async ({
  page,
  visitor,
  server,
}) => {
  await page.context().route("**/*", async (route) => {
    if (!route.request().isNavigationRequest()) return route.continue();
    const response = await fetch(route.request().url());
    return route.fulfill({ contentType: "text/html", body: await response.text() });
  });
  const address = await invite(page, server.url);
  await join(await visitor(), address);
  const tab = await newTab(page, server.url);
  await expect(tab.getByLabel("Your name")).toHaveValue("Ada");
  await link(tab, "against Ben").click();
  await expect(button(tab, "Rock")).toBeEnabled();
  expect(await page.context().cookies()).toEqual([]);
});

test("two servers on one computer leave each other's player alone, and no page shows the token", async ({
  page,
  server,
}) => {
  const folder = makeFolder();
  const other = await startServer({ port: 0, logLevel: "silent", dataDir: folder.path });
  try {
    await invite(page, server.url);
    await invite(page, other.url, "Hangman", "Bea");
    await page.goto(server.url);
    await expect(card(page, "Your rooms").getByRole("link")).toHaveText([new RegExp(RPS)]);
    await expect(page.getByLabel("Your name")).toHaveValue("Ada");
    const visible = await page.evaluate(() => document.cookie + JSON.stringify(localStorage));
    expect(visible + (await page.content())).not.toContain(await deviceOf(page, server.url));
  } finally {
    await other.close();
    folder.remove();
  }
});
