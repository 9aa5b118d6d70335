import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import escapeHtml from "escape-html";
import { type Request, type Response, Router } from "express";
import expressStaticGzip from "express-static-gzip";
import { asPageLanguage, LANGUAGE_MARK } from "../../shared/languages.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { type Games, gameOf } from "../../shared/room/game.ts";
import { findMember, type Room, statusOf } from "../../shared/room/room.ts";
import { packagePath } from "../package.ts";
import { idsOf } from "../players/players.ts";
import { type Wording, wordingIn } from "../wording.ts";
import { type Found, lookUp } from "./codes.ts";
import {
  challengePreview,
  dailyPreview,
  headOf,
  homePreview,
  type Preview,
  roomPreview,
} from "./previews.ts";
import type { Site } from "./site.ts";
import { languageOf, rememberDevice, rememberPass } from "./visitors.ts";

/** The addresses whose page has nothing of its own in its preview. */
const PLAIN_PAGES = [
  "/",
  "/index.html",
  "/practice/:list",
  "/lists",
  "/lists/:id",
  "/together{/:code}",
  "/send",
  "/devices",
  "/join",
];

/** What differs in the page from one address to another. */
interface Subject {
  preview?(wording: Wording): Preview;
  /** The preview is in this language if the visitor names none, as a chat app may not. */
  language?: string | undefined;
  /** A room that offers its free seat. */
  invite?: Room | undefined;
}

/** The page in the visitor's language, with a preview for each address, and its files. Nothing here changes a room. */
export function pages(site: Site): Router {
  const template = readFileSync(packagePath("dist", "public", "index.html"), "utf8");

  const send = async (request: Request, response: Response, subject: Subject = {}): Promise<void> => {
    const { preview = homePreview, language, invite } = subject;
    const device = rememberDevice(request, response);
    const player = device ? await site.players.find(device).catch(() => undefined) : undefined;
    // Someone who has a seat waits for their own view, or the page would first ask for their name.
    const isInvited = invite && !(player && idsOf(player).some((id) => findMember(invite, id)));
    const view = isInvited && (await site.rooms.view(invite.code).catch(() => undefined));
    const asked = languageOf(request, response);
    const shown = preview(wordingIn(asked ?? asPageLanguage(language) ?? "en"));
    const head =
      headOf(shown, site.visitors.originOf(request), request.originalUrl) +
      metaTag("invite", view ? JSON.stringify(view) : undefined) +
      metaTag("player-name", player?.profile.name);
    response
      .set("cache-control", "private, no-cache")
      .type("html")
      .send(fill(template, head, wordingIn(asked ?? "en")));
  };

  return Router()
    .get(PLAIN_PAGES, (request, response) => send(request, response))
    .get("/daily", (request, response) => send(request, response, { preview: dailyPreview }))
    .get(["/r/:code", "/r/:code/watch", "/r/:code/screen"], async (request, response) => {
      const { code, room, challenge } = await followLink(site, request, response);
      if (challenge) return response.redirect(`/c/${code}`);
      response.set("x-robots-tag", "noindex");
      await send(request, response, room && roomSubject(room, site.resources.games, request));
    })
    .get(["/c/:code", "/c/:code/share", "/c/:code/results"], async (request, response) => {
      const { challenge } = await followLink(site, request, response);
      response.set("x-robots-tag", "noindex");
      if (!challenge) return send(request, response);
      const preview = (wording: Wording): Preview => challengePreview(challenge.title, wording);
      await send(request, response, { preview, language: challenge.options?.language });
    })
    .use(
      expressStaticGzip(packagePath("dist", "public"), {
        enableBrotli: true,
        orderPreference: ["br"],
        index: false,
        serveStatic: { setHeaders: cacheByContentHash },
      }),
    )
    .use((request, response) => send(request, response.status(404)));
}

function roomSubject(room: Room, games: Games, { path, query }: Request): Subject {
  const game = gameOf(room, games);
  const isWatching = /\/(watch|screen)\/?$/.test(path);
  const isLockedOut = room.key !== undefined && query.key !== room.key;
  const isShut = isLockedOut || game.forbids?.("share", room.options) !== undefined;
  return {
    preview: (wording) => roomPreview(room, game.title, isWatching || isShut, wording),
    language: game.languageOf?.(room.options),
    invite: !isWatching && statusOf(room) === "waiting" && !room.line ? room : undefined,
  };
}

function fill(template: string, head: string, { language, say }: Wording): string {
  const noScript = say(/*i18n*/ "Parlour needs JavaScript. Turn it on for this site, then reload.");
  const notLoaded = say(
    /*i18n*/ "Parlour did not load. Try again, or tell its host: it needs a host name of its own, and cannot run under a path such as /games/.",
  );
  return template
    .replace('<html lang="en">', `<html lang="${language}">`)
    .replaceAll(LANGUAGE_MARK, language)
    .replace("<!--no script-->", noScript)
    .replace("<!--not loaded-->", notLoaded)
    .replace("<!--preview-->", () => head);
}

/** What the page needs before it has a socket: a waiting room's view to offer its seat, and the visitor's name. */
function metaTag(name: string, content: string | undefined): string {
  return content ? `<meta name="${name}" content="${escapeHtml(content)}">` : "";
}

/** What a link leads to, if the visitor may know. Otherwise the page is still sent, and itself says what is wrong. */
async function followLink(site: Site, request: Request, response: Response): Promise<Partial<Found>> {
  rememberPass(request, response);
  const found = await lookUp(site, request).catch(() => ({}));
  return found instanceof Refusal ? {} : found;
}

function cacheByContentHash(response: ServerResponse, path: string): void {
  const isHashed = path.startsWith(packagePath("dist", "public", "assets"));
  response.setHeader("cache-control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
}
