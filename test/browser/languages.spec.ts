import { expect } from "@playwright/test";
import { readCatalogues } from "../../scripts/messages/catalogues.ts";
import { button, card, guess, key, moveWhen, stage } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

/** The English that the page still shows or speaks: any run of words from a message that the language words otherwise. */
async function englishOn(page, language) {
  const messages = Object.values((await readCatalogues())[language]);
  const translated = messages.map(({ translation }) => translation).join("\n");
  const english = messages.flatMap(
    ({ message }) => message?.match(/(?<![{\w])[A-Z][a-z']+( [a-z']+)*/g) ?? [],
  );
  const shown = `${await page.title()}\n${await page.locator("body").ariaSnapshot()}`;
  return english.filter(
    (run) => !translated.includes(run) && new RegExp(`(?<!\\p{L})${run}(?!\\p{L})`, "u").test(shown),
  );
}

test("each person in a room has their own language, and a switch keeps the seat", async ({
  visitor,
  server,
}) => {
  const [ana, ben] = await Promise.all([visitor({ locale: "es-MX" }), visitor({ locale: "de-AT" })]);
  const scripts = [];
  ana.on("request", (request) => request.resourceType() === "script" && scripts.push(request.url()));
  await ana.goto(server.url);
  await expect(ana.locator("html")).toHaveAttribute("lang", "es");
  await button(card(ana, "Ahorcado"), "Invitar").click();
  await ben.goto(await ana.getByRole("textbox", { name: "Enlace de invitación" }).inputValue());
  await expect(ben.locator("main")).toContainText("Spieler 1 möchte Galgenraten spielen.");
  expect([await englishOn(ana, "es"), await englishOn(ben, "de")]).toEqual([[], []]);
  await button(ben, "Mitspielen").click();

  // The room is in its host's language, so its dictionary knows the word and ñ has a key.
  await ana.getByLabel("Tu palabra o frase").fill("año");
  await button(ana, "Poner palabra").click();
  await guess(ben, "ano");
  await expect(stage(ana)).toContainText("Quedan 5 intentos");
  await expect(stage(ben)).toContainText("Noch 5 Versuche");
  expect([await englishOn(ana, "es"), await englishOn(ben, "de")]).toEqual([[], []]);

  await button(ben, "Sprache").click();
  await ben.context().setOffline(true);
  await button(ben, "Français").click();
  await expect(ben.getByRole("dialog")).toContainText("Das wurde nicht geladen");
  await ben.context().setOffline(false);
  await button(ben, "Français").click();
  await expect(ben.locator("html")).toHaveAttribute("lang", "fr");
  await key(ben, "ñ").click();
  await expect(stage(ben)).toContainText("Tu as trouvé : 5 points.");
  await expect(stage(ana)).toContainText("Jugador 2 la resolvió: 5 puntos.");
  expect(scripts.filter((url) => !url.includes("/assets/es-"))).toEqual([]);

  await ben.goto(`${ana.url()}/screen`);
  await expect(ben.locator(".big-screen")).toContainText("Joueur 2");
  expect(await englishOn(ben, "fr")).toEqual([]);
  await button(ben, "Langue").click();
  await button(ben, "English").click();
  await expect(ben.locator(".big-screen")).toContainText("Player 2");
  expect(await englishOn(ben, "fr")).not.toEqual([]);
});

test("refusals, an English list's title and the daily word are in the page's language", async ({
  visitor,
  server,
  remote,
}) => {
  const page = await visitor({ locale: "de" });
  await page.goto(`${server.url}/daily`);
  await expect(stage(page)).toContainText(/Kategorie: (Essen und Trinken|Zu Hause|Natur|Stadt|Tiere)/);
  expect(await englishOn(page, "de")).toEqual([]);

  const host = remote();
  const { code } = (await host.create({ game: "hangman", bot: "easy", options: { solo: true } })).room;
  await page.goto(`${server.url}/r/${code}#${host.token}`);
  await expect(stage(page)).toContainText("Aus der Liste: Obst");

  const rival = remote();
  const { room } = await rival.create({ game: "hangman", public: true });
  await page.goto(`${server.url}/r/${room.code}`);
  await button(page, "Mitspielen").click();
  await moveWhen(rival, (view) => view?.phase === "setting", { word: "apple" });
  await button(page, "Ganzes Wort").click();
  await page.getByLabel("Das ganze Wort").fill("xqzzy");
  await button(page, "Raten").click();
  await expect(page.locator(".banners")).toContainText(
    "Rate in einem öffentlichen Raum ein Wort aus dem Wörterbuch",
  );
  expect(await englishOn(page, "de")).toEqual([]);

  await server.close();
  await button(page, "Zurück zu den Buchstaben").click();
  await button(page, "Hallo!").click();
  await expect(page.locator(".banners")).toContainText("Parlour ist gerade nicht erreichbar");
});
