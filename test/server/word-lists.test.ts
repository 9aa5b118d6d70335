import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shippedLists } from "../../server/hangman/lists/shipped.ts";
import { connectTo, serve, startMatch, tempFolder } from "../support/server.ts";

async function soloGame(server, options, bot = "normal") {
  const player = await connectTo(server);
  await player.must("room:create", { game: "hangman", bot, options: { solo: true, ...options } });
  await player.sees(({ view }) => view.phase === "guessing");
  return player;
}

function serveList(name, text) {
  const file = join(tempFolder(), `${name}.txt`);
  writeFileSync(file, text);
  return serve({ words: [file] });
}

test("a shipped hint reaches nobody until a solo player asks, and a mix names the word's own list", async () => {
  const player = await soloGame(await serve(), { list: "mixed" }, "easy");
  const before = JSON.stringify(player.frames);
  const { view } = await player.move({ askHint: true });
  const { word } = (await player.must("room:resign")).view.last;
  const topic = [...shippedLists().values()].find(({ title }) => title === view.list);
  expect(topic.topics).toBeUndefined();
  expect(topic.easy).toContainEqual({ word, hint: view.hint });
  expect(before).not.toContain(JSON.stringify(view.hint));
});

test("the hints for young children show from the start", async () => {
  const { room } = await soloGame(await serve(), { list: "first-words" });
  expect(room.view).toMatchObject({ hint: expect.any(String), canAskHint: false, remaining: 6 });
});

test("a room without a list plays its language's default", async () => {
  const server = await serve();
  const defaults = {
    en: "fruits",
    ru: "ru-slova",
    el: "el-lexeis",
    es: "es-mezcla",
    fr: "fr-melange",
    de: "de-gemischt",
  };
  for (const [language, list] of Object.entries(defaults)) {
    const { ada } = await startMatch(server, { game: "hangman", options: { language } });
    const { word, hint } = await ada.send("room:suggest");
    expect(
      shippedLists()
        .get(list)
        .entries.map((entry) => entry.word),
    ).toContain(word);
    expect(hint).toBeUndefined();
  }
});

test("a host's list replaces a shipped one, and suggests its hints with the answer blanked", async () => {
  const server = await serveList("fruits", "Açaí: An acai bowl");
  const { ada } = await startMatch(server, { game: "hangman" });
  expect(await ada.send("room:suggest")).toEqual({ ok: true, word: "Açaí", hint: "An ____ bowl" });
});

test("the server tells the language of each list that it knows it for", async () => {
  const { url } = await serveList("week-3", "Otter");
  const { lists } = await (await fetch(`${url}/api/info`)).json();
  expect(lists).toContainEqual({
    name: "de-tiere",
    title: "Tiere",
    size: expect.any(Number),
    language: "de",
  });
  expect(lists.filter(({ language }) => !language)).toEqual([{ name: "week-3", title: "Week 3", size: 1 }]);
});
