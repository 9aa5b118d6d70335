import { readFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import escapeHtml from "escape-html";
import { type Request, type Response, Router } from "express";
import expressStaticGzip from "express-static-gzip";
import { gameOf } from "../../shared/games/registry.ts";
import { CODE_PATTERN } from "../../shared/protocol/identifiers.ts";
import { labelOf } from "../../shared/room/occupant.ts";
import { freeSeat, type Room } from "../../shared/room/room.ts";
import { packagePath } from "../package.ts";
import type { Asker } from "../quota.ts";
import type { Site } from "./site.ts";

/** What a chat app shows beside a link. */
interface Preview {
  title: string;
  description: string;
}

const HOME: Preview = {
  title: "Parlour",
  description: "Rock-paper-scissors and Hangman with a friend or the CPU. No account: just send a link.",
};

/** The page, with a preview for each address, and its files. Nothing here changes a room. */
export function pages(site: Site): Router {
  const template = readFileSync(packagePath("dist", "public", "index.html"), "utf8");

  const send = (request: Request, response: Response, status: number, preview: Preview): void => {
    const head = headOf(preview, site.visitors.originOf(request));
    const html = template.replace("<!--preview-->", () => head);
    response.status(status).set("cache-control", "no-cache").type("html").send(html);
  };

  return Router()
    .get(["/", "/index.html", "/daily", "/practice/:list", "/lists", "/lists/:id"], (request, response) =>
      send(request, response, 200, HOME),
    )
    .get(["/r/:code", "/r/:code/watch", "/r/:code/screen"], async (request, response) => {
      const room = await findRoom(site, String(request.params.code), site.visitors.askerOf(request));
      const isWatching = /\/(watch|screen)\/?$/.test(request.path);
      response.set("x-robots-tag", "noindex");
      send(
        request,
        response,
        200,
        room ? previewOf(room, gameOf(room, site.resources.games).title, isWatching) : HOME,
      );
    })
    .use(
      expressStaticGzip(packagePath("dist", "public"), {
        enableBrotli: true,
        orderPreference: ["br"],
        index: false,
        serveStatic: { setHeaders: cacheByContentHash },
      }),
    )
    .use((request, response) => send(request, response, 404, HOME));
}

/** A preview tells that a room exists, so a wrong code counts here as it does on a socket. */
async function findRoom({ rooms, quotas }: Site, code: string, asker: Asker): Promise<Room | undefined> {
  if (!CODE_PATTERN.test(code) || !quotas.wrongCodes.has(asker)) return undefined;
  try {
    const room = await rooms.find(code.toUpperCase());
    if (!room) quotas.wrongCodes.take(asker);
    return room;
  } catch {
    // The page is still worth sending: it waits for the store and says so.
    return undefined;
  }
}

function previewOf(room: Room, game: string, isWatching: boolean): Preview {
  const names = room.seats.flatMap((occupant) => (occupant ? labelOf(occupant).name : []));
  if (isWatching || freeSeat(room) === null) {
    return {
      title: `Watch ${names.join(" and ")} play ${game}`,
      description: "Live on Parlour. No account needed.",
    };
  }
  return {
    title: `${names[0] ?? "Someone"} invites you to ${game}`,
    description: "One tap to play on Parlour. No account needed.",
  };
}

function headOf({ title, description }: Preview, origin: string): string {
  const tags = {
    "og:type": "website",
    "og:title": title,
    "og:description": description,
    "og:image": `${origin}/preview.png`,
  };
  return [
    `<title>${escapeHtml(title)}</title>`,
    `<meta name="description" content="${escapeHtml(description)}">`,
    `<meta name="twitter:card" content="summary_large_image">`,
    ...Object.entries(tags).map(
      ([name, value]) => `<meta property="${name}" content="${escapeHtml(value)}">`,
    ),
  ].join("");
}

function cacheByContentHash(response: ServerResponse, path: string): void {
  const isHashed = path.startsWith(packagePath("dist", "public", "assets"));
  response.setHeader("cache-control", isHashed ? "public, max-age=31536000, immutable" : "no-cache");
}
