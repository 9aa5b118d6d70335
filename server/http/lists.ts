import { type RequestHandler, type Response, Router, raw } from "express";
import type { Reply } from "../../shared/protocol/events.ts";
import {
  MAX_TITLE_LENGTH,
  MAX_UPLOAD_BYTES,
  MAX_UPLOAD_ENTRIES,
  type Upload,
} from "../../shared/protocol/http.ts";
import { Refusal } from "../../shared/refusal.ts";
import { plainLine } from "../../shared/text.ts";
import type { Preview } from "../../shared/words/reading.ts";
import { parseChoices } from "../words/choices.ts";
import { noWordsMessage } from "../words/reading-messages.ts";
import { ReadingThread } from "../words/reading-thread.ts";
import { refuse } from "./refuse.ts";
import type { Site } from "./site.ts";

const thread = new ReadingThread({ heapMegabytes: 256, timeMs: 15_000, maxWaiting: 50 });

/** Players' own word lists: reading one, storing one, and asking whether one is still stored. */
export function lists({ library, quotas, visitors }: Site): Router {
  const admit =
    (quota: typeof quotas.uploadsPerAddress): RequestHandler =>
    async (request, response, next) => {
      if (visitors.isForeign(request))
        return refuse(
          response,
          new Refusal("not_allowed", "foreign_page", "Upload from Parlour's own page."),
        );
      if (await quota.allows(visitors.addressOf(request))) return next();
      refuse(
        response,
        new Refusal("rate_limited", "too_many_uploads", "That is a lot of word lists. Try again later."),
      );
    };
  const file = raw({ type: () => true, limit: MAX_UPLOAD_BYTES });

  return Router()
    .post("/", admit(quotas.uploadsPerAddress), file, async (request, response: Response<Reply<Upload>>) => {
      const preview = await previewOf(request);
      if (preview instanceof Refusal) return refuse(response, preview);
      const { reading } = preview;
      if (reading.words.length === 0)
        return refuse(response, new Refusal("invalid", "no_words", noWordsMessage(reading)));
      const names = await library.upload({ title: titleOf(request.query.title), entries: reading.words });
      if (names instanceof Refusal) return refuse(response, names);
      response.json({ ok: true, reading, ...names });
    })
    .post(
      "/preview",
      admit(quotas.previewsPerAddress),
      file,
      async (request, response: Response<Reply<Preview>>) => {
        const preview = await previewOf(request);
        if (preview instanceof Refusal) return refuse(response, preview);
        response.json({ ok: true, ...preview });
      },
    )
    .post("/:name/keep", admit(quotas.previewsPerAddress), async (request, response) => {
      response.json({ ok: true, isKept: await library.reserve(String(request.params.name)) });
    });
}

async function previewOf({ body, query }: { body: unknown; query: unknown }): Promise<Preview | Refusal> {
  const choices = parseChoices(query);
  if (choices instanceof Refusal) return choices;
  const bytes = body instanceof Uint8Array ? body : new Uint8Array();
  return thread.read({ bytes, maxEntries: MAX_UPLOAD_ENTRIES, choices });
}

function titleOf(title: unknown): string {
  const text = typeof title === "string" ? title.slice(0, 4 * MAX_TITLE_LENGTH) : "";
  return [...plainLine(text)].slice(0, MAX_TITLE_LENGTH).join("") || "Custom list";
}
