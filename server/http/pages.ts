import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import escapeHtml from "escape-html";
import { type Request, type Response, Router } from "express";
import expressStaticGzip from "express-static-gzip";
import { gameOf } from "../../shared/games/registry.ts";
import { asPageLanguage, LANGUAGE_MARK } from "../../shared/page-languages.ts";
import type { Challenge } from "../../shared/protocol/challenges.ts";
import { CODE_PATTERN } from "../../shared/protocol/identifiers.ts";
import type { AnyRoomView } from "../../shared/protocol/views.ts";
import { type Room, statusOf } from "../../shared/room/room.ts";
import { packagePath } from "../package.ts";
import { languageOf, loadWordings, type Wording } from "./language.ts";
import {
  challengePreview,
  dailyPreview,
  headOf,
  homePreview,
  type Preview,
  roomPreview,
} from "./previews.ts";
import type { Site } from "./site.ts";

/** The page in the visitor's language, with a preview for each address, and its files. Nothing here changes a room. */
export function pages(site: Site): Router {
  const template = readFileSync(packagePath("dist", "public", "index.html"), "utf8");
  const wordingIn = loadWordings();

  /** A chat app that fetches a link may name no language. The preview is then in that of what it shows. */
  const send = (
    request: Request,
    response: Response,
    status: number,
    preview: (wording: Wording) => Preview = homePreview,
    subjectLanguage?: string,
    invite?: AnyRoomView,
  ): void => {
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
      .replace("<!--preview-->", () => head + (invite ? inviteTag(invite) : ""));
    response.status(status).set("cache-control", "no-cache").type("html").send(html);
  };

  return Router()
    .get(["/", "/index.html", "/practice/:list", "/lists", "/lists/:id", "/send"], (request, response) =>
      send(request, response, 200),
    )
    .get("/daily", (request, response) => send(request, response, 200, dailyPreview))
    .get(["/r/:code", "/r/:code/watch", "/r/:code/screen"], async (request, response) => {
      const { code, room, challenge } = await lookUp(site, request);
      if (challenge) return response.redirect(`/c/${code}`);
      const isWatching = /\/(watch|screen)\/?$/.test(request.path);
      response.set("x-robots-tag", "noindex");
      if (!room) return send(request, response, 200);
      const game = gameOf(room, site.resources.games);
      const preview = (wording: Wording): Preview => roomPreview(room, game.title, isWatching, wording);
      const isInvite = !isWatching && statusOf(room) === "waiting" && !room.line;
      const invite = isInvite ? await site.rooms.view(code).catch(() => undefined) : undefined;
      send(request, response, 200, preview, game.languageOf?.(room.options), invite);
    })
    .get(["/c/:code", "/c/:code/share", "/c/:code/results"], async (request, response) => {
      const { challenge } = await lookUp(site, request);
      response.set("x-robots-tag", "noindex");
      if (!challenge) return send(request, response, 200);
      const preview = (wording: Wording): Preview => challengePreview(challenge.title, wording);
      send(request, response, 200, preview, challenge.options?.language);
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

/** The waiting room's view, so that the page can offer its seat before it has a socket. */
function inviteTag(view: AnyRoomView): string {
  return `<meta name="invite" content="${escapeHtml(JSON.stringify(view))}">`;
}

/** A preview tells that a room or a challenge exists, so a wrong code counts here as it does on a socket. */
async function lookUp(
  { rooms, challenges, quotas, visitors }: Site,
  request: Request,
): Promise<{ code: string; room?: Room | undefined; challenge?: Challenge | undefined }> {
  const [code, asker] = [String(request.params.code).toUpperCase(), visitors.askerOf(request)];
  if (!CODE_PATTERN.test(code) || !quotas.wrongCodes.has(asker)) return { code };
  try {
    const room = await rooms.find(code);
    const challenge = room ? undefined : await challenges.find(code);
    if (!room && !challenge) quotas.wrongCodes.take(asker);
    return { code, room, challenge };
  } catch {
    // The page is still worth sending: it waits for the store and says so.
    return { code };
  }
}

function cacheByContentHash(response: ServerResponse, path: string): void {
  const isHashed = path.startsWith(packagePath("dist", "public", "assets"));
  response.setHeader("cache-control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
}
