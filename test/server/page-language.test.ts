import { expect, test } from "vitest";
import { connectTo, serve } from "../support/server.ts";

const pageAt = async (url, headers) => (await fetch(url, { headers })).text();
const titleAt = async (url, headers) => /<title>(.*)<\/title>/.exec(await pageAt(url, headers))[1];

test.each([
  [{}, "en"],
  [{ "accept-language": "es-MX,es;q=0.9,en;q=0.8" }, "es"],
  [{ "accept-language": "it,FR-ca;q=0.5,en;q=0.4" }, "fr"],
  [{ "accept-language": "de;q=0.1,en-GB" }, "en"],
  [{ "accept-language": "ja" }, "en"],
  [{ "accept-language": "es", cookie: "other=1; parlour-language=de" }, "de"],
  [{ "accept-language": "es", cookie: "parlour-language=%22><b>%" }, "es"],
])("with %j, the page is in %s", async (headers, language) => {
  const response = await fetch((await serve()).url, { headers });
  const html = await response.text();
  expect(html).toContain(`<html lang="${language}">`);
  expect(html).toContain(`src="/assets/${language}-index-`);
  expect(response.headers.get("vary")).toBe("accept-language, cookie");
  expect(response.headers.get("set-cookie").includes("parlour-language=")).toBe(language === "de");
});

test("a preview is in the asker's language, or else in that of the room's words", async () => {
  const server = await serve();
  const host = await connectTo(server);
  const { code } = await host.must("room:create", { game: "hangman", options: { language: "es" } });
  const url = `${server.url}/r/${code}`;
  expect(await titleAt(url)).toBe("Jugador 1 te invita a una partida de Ahorcado");
  expect(await titleAt(url, { "accept-language": "de" })).toBe("Spieler 1 lädt dich zu Galgenraten ein");
  const { turn } = await (await connectTo(server)).must("room:join", { room: code, name: "{game}" });
  expect(await titleAt(url, { "accept-language": "de" })).toBe(
    "Schau zu bei Galgenraten: Spieler 1 und {game}",
  );
  await host.must("room:resign", { room: code, turn });
  expect(await titleAt(url, { "accept-language": "en" })).toBe("Player 1 and {game} played Hangman");
  const daily = await pageAt(`${server.url}/daily`, { "accept-language": "fr" });
  expect(daily).toMatch(/Le mot du jour.*Un mot par jour/);
});

test("a challenge's spreadsheet has its headings in the asker's language", async () => {
  const api = `${(await serve()).url}/api/challenges`;
  const body = JSON.stringify({ title: "Woche 3", words: [{ word: "Apfel" }] });
  const { code, key } = await (await fetch(api, { method: "POST", body })).json();
  const headers = { authorization: `Bearer ${key}`, "accept-language": "de" };
  expect(await pageAt(`${api}/${code}/results.csv`, headers)).toContain('"Name","Gelöst","Gespielt","Apfel"');
});
