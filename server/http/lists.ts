import { type RequestHandler, type Response, Router, raw } from "express";
import type { Upload } from "../../shared/games/hangman/player-data.ts";
import type { Preview } from "../../shared/games/hangman/words/reading.ts";
import { shortened } from "../../shared/games/hangman/words/word-list.ts";
import type { Reply } from "../../shared/protocol/events.ts";
import { MAX_TITLE_LENGTH, MAX_UPLOAD_BYTES, MAX_UPLOAD_ENTRIES } from "../../shared/protocol/http.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { parseChoices } from "../hangman/reader/choices.ts";
import { noWordsMessage, ReadingThread } from "../hangman/reader/thread.ts";
import { READING_UNIT_BYTES } from "../limits.ts";
import type { Asker } from "../quota.ts";
import { sendRefusal } from "./json.ts";
import type { Site } from "./site.ts";

const thread = new ReadingThread({ heapMegabytes: 48, timeMs: 15_000, maxWaiting: 60 });

/** Players' own word lists: reading one, storing one, and asking whether one is still stored. */
export function lists({ library, quotas, visitors }: Site): Router {
  /** A file is charged by its size, before any of it is read. */
  const admit: RequestHandler = (request, response, next) => {
    if (visitors.isForeign(request)) return sendRefusal(response, refuse("foreign_page"));
    const bytes = Math.min(Number(request.headers["content-length"] ?? Infinity), MAX_UPLOAD_BYTES);
    const units = 1 + Math.floor(bytes / READING_UNIT_BYTES);
    return quotas.readings.take(visitors.askerOf(request), units)
      ? next()
      : sendRefusal(response, refuse("too_many_uploads"));
  };
  const file = raw({ type: () => true, limit: MAX_UPLOAD_BYTES });

  return Router()
    .post("/", admit, file, async (request, response: Response<Reply<Upload>>) => {
      const asker = visitors.askerOf(request);
      if (!quotas.uploads.has(asker)) return sendRefusal(response, refuse("too_many_uploads"));
      const preview = await previewOf(request, asker);
      if (preview instanceof Refusal) return sendRefusal(response, preview);
      const { reading } = preview;
      if (reading.words.length === 0)
        return sendRefusal(response, refuse("no_words", undefined, noWordsMessage(reading)));
      if (!quotas.uploads.take(asker)) return sendRefusal(response, refuse("too_many_uploads"));
      const names = await library.upload({ title: titleOf(request.query.title), entries: reading.words });
      if (names instanceof Refusal) return sendRefusal(response, names);
      response.json({ ok: true, reading, ...names });
    })
    .post("/preview", admit, file, async (request, response: Response<Reply<Preview>>) => {
      const preview = await previewOf(request, visitors.askerOf(request));
      if (preview instanceof Refusal) return sendRefusal(response, preview);
      response.json({ ok: true, ...preview });
    })
    .post("/:name/keep", admit, async (request, response) => {
      response.json({ ok: true, isKept: await library.reserve(String(request.params.name)) });
    });
}

async function previewOf(
  { body, query }: { body: unknown; query: unknown },
  asker: Asker,
): Promise<Preview | Refusal> {
  const choices = parseChoices(query);
  if (choices instanceof Refusal) return choices;
  const bytes = body instanceof Uint8Array ? body : new Uint8Array();
  return thread.read({ bytes, maxEntries: MAX_UPLOAD_ENTRIES, choices }, asker);
}

function titleOf(title: unknown): string {
  const text = typeof title === "string" ? title.slice(0, 4 * MAX_TITLE_LENGTH) : "";
  return shortened(text, MAX_TITLE_LENGTH) || "Custom list";
}
