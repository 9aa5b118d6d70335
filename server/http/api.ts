import { type Response, Router, raw } from "express";
import type { Reply } from "../../shared/protocol/events.ts";
import {
  MAX_UPLOAD_BYTES,
  MAX_UPLOAD_ENTRIES,
  type ServerInfo,
  type Upload,
} from "../../shared/protocol/http.ts";
import { type ErrorCode, Refusal } from "../../shared/refusal.ts";
import { plainLine } from "../../shared/text.ts";
import { readWordList } from "../words/reader/read.ts";
import type { Site } from "./site.ts";

const MAX_TITLE_LENGTH = 40;

const STATUS: Partial<Record<ErrorCode, number>> = { not_allowed: 403, rate_limited: 429, unavailable: 503 };

export function refuse(
  response: Response,
  refusal: Refusal,
  status = STATUS[refusal.error.code] ?? 400,
): void {
  response.status(status).json(refusal);
}

/** What the page asks for outside any room. */
export function api({ library, settings, quotas, visitors, networkUrl }: Site): Router {
  return Router()
    .get("/info", (_request, response: Response<ServerInfo>) => {
      response.set("cache-control", "no-cache").json({
        lists: library.catalogue,
        publicRooms: settings.public,
        publicUrl: settings.publicUrl ?? null,
        networkUrl: networkUrl(),
      });
    })
    .post("/lists", async (request, response, next) => {
      if (visitors.isForeign(request))
        return refuse(response, new Refusal("not_allowed", "Upload from Parlour's own page."));
      if (await quotas.uploadsPerAddress.allows(visitors.addressOf(request))) return next();
      refuse(response, new Refusal("rate_limited", "That is a lot of word lists. Try again in an hour."));
    })
    .post(
      "/lists",
      raw({ type: () => true, limit: MAX_UPLOAD_BYTES }),
      async (request, response: Response<Reply<Upload>>) => {
        const body: unknown = request.body;
        const reading = readWordList(
          body instanceof Uint8Array ? body : new Uint8Array(),
          MAX_UPLOAD_ENTRIES,
        );
        if (reading instanceof Refusal) return refuse(response, reading);
        const names = await library.upload({
          title: titleOf(request.query.title),
          entries: reading.words,
        });
        if (names instanceof Refusal) return refuse(response, names);
        response.json({ ok: true, reading, ...names });
      },
    );
}

function titleOf(title: unknown): string {
  return (
    [...plainLine(typeof title === "string" ? title : "")].slice(0, MAX_TITLE_LENGTH).join("") ||
    "Custom list"
  );
}
