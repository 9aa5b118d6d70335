import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import escapeHtml from "escape-html";
import { type Request, type Response, Router } from "express";
import expressStaticGzip from "express-static-gzip";
import { asPageLanguage, LANGUAGE_MARK, type Wording } from "../../shared/languages.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { gameOf } from "../../shared/room/game.ts";
import { findMember, type Room, statusOf } from "../../shared/room/room.ts";
import { packagePath } from "../package.ts";
import { idsOf } from "../players/players.ts";
import { type Found, lookUp } from "./codes.ts";
import { languageOf, wordingIn } from "./language.ts";
import {
  challengePreview,
  dailyPreview,
  headOf,
  homePreview,
  type Preview,
  roomPreview,
} from "./previews.ts";
import type { Site } from "./site.ts";
import { rememberDevice, rememberPass } from "./visitors.ts";

/** The page in the visitor's language, with a preview for each address, and its files. Nothing here changes a room. */
export function pages(site: Site): Router {
  const template = readFileSync(packagePath("dist", "public", "index.html"), "utf8");

  /** A chat app that fetches a link may name no language. The preview is then in that of what it shows. */
  const send = async (
    request: Request,
    response: Response,
    status: number,
    preview: (wording: Wording) => Preview = homePreview,
    subjectLanguage?: string,
    invited?: Room,
  ): Promise<void> => {
    const device = rememberDevice(request, response);
    const player = device ? await site.players.find(device).catch(() => undefined) : undefined;
    // Someone who has a seat waits for their own view, or the page would first ask for their name.
    const isInvited = invited && !(player && idsOf(player).some((id) => findMember(invited, id)));
    const invite = isInvited && (await site.rooms.view(invited.code).catch(() => undefined));
    const asked = languageOf(request, response);
    const { language, say } = wordingIn(asked ?? "en");
    const head = headOf(
      preview(wordingIn(asked ?? asPageLanguage(subjectLanguage) ?? "en")),
      site.visitors.originOf(request),
      request.originalUrl,
    );
    const html = template
      .replace('<html lang="en">', `<html lang="${language}">`)
      .replaceAll(LANGUAGE_MARK, language)
      .replace(
        "<!--no script-->",
        say(/*i18n*/ "Parlour needs JavaScript. Turn it on for this site, then reload."),
      )
      .replace(
        "<!--not loaded-->",
        say(
          /*i18n*/ "Parlour did not load. Try again, or tell its host: it needs a host name of its own, and cannot run under a path such as /games/.",
        ),
      )
      .replace(
        "<!--preview-->",
        () =>
          head +
          metaTag("invite", invite ? JSON.stringify(invite) : undefined) +
          metaTag("player-name", player?.profile.name),
      );
    response.status(status).set("cache-control", "private, no-cache").type("html").send(html);
  };

  return Router()
    .get(
      [
        "/",
        "/index.html",
        "/practice/:list",
        "/lists",
        "/lists/:id",
        "/together{/:code}",
        "/send",
        "/devices",
        "/join",
      ],
      (request, response) => send(request, response, 200),
    )
    .get("/daily", (request, response) => send(request, response, 200, dailyPreview))
    .get(["/r/:code", "/r/:code/watch", "/r/:code/screen"], async (request, response) => {
      const { code, room, challenge } = await followLink(site, request, response);
      if (challenge) return response.redirect(`/c/${code}`);
      const isWatching = /\/(watch|screen)\/?$/.test(request.path);
      response.set("x-robots-tag", "noindex");
      if (!room) return send(request, response, 200);
      const game = gameOf(room, site.resources.games);
      const isLockedOut = room.key !== undefined && request.query.key !== room.key;
      const isShut = isLockedOut || game.forbids?.("share", room.options) !== undefined;
      const preview = (wording: Wording): Preview =>
        roomPreview(room, game.title, isWatching || isShut, wording);
      const isInvite = !isWatching && statusOf(room) === "waiting" && !room.line;
      await send(
        request,
        response,
        200,
        preview,
        game.languageOf?.(room.options),
        isInvite ? room : undefined,
      );
    })
    .get(["/c/:code", "/c/:code/share", "/c/:code/results"], async (request, response) => {
      const { challenge } = await followLink(site, request, response);
      response.set("x-robots-tag", "noindex");
      if (!challenge) return send(request, response, 200);
      const preview = (wording: Wording): Preview => challengePreview(challenge.title, wording);
      await send(request, response, 200, preview, challenge.options?.language);
    })
    .use(
      expressStaticGzip(packagePath("dist", "public"), {
        enableBrotli: true,
        orderPreference: ["br"],
        index: false,
        serveStatic: { setHeaders: cacheByContentHash },
      }),
    )
    .use((request, response) => send(request, response, 404));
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
