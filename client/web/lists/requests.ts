import { t } from "@lingui/core/macro";
import type { Reply } from "../../../shared/protocol/events.ts";
import { MAX_UPLOAD_BYTES } from "../../../shared/protocol/http.ts";
import { Refusal } from "../../../shared/refusal.ts";
import {
  type Choices,
  DEEDS,
  DOUBTS,
  type Layout,
  type Preview,
  type Remark,
} from "../../../shared/words/reading.ts";
import { fetchAnswer, isEntry, isReading, postList } from "../../http.ts";
import { isBoolean, isNumber, isString, listOf, objectOf, optional } from "../../shapes.ts";
import { playableEntries } from "./checks.ts";
import { type MyList, myList, saveList, titleOf } from "./my-lists.ts";
import { faultTexts } from "./wording.ts";

const WAIT_MS = 30_000;

const isPreview = objectOf<Preview>({
  reading: isReading,
  remarks: listOf(
    objectOf<Remark>({
      kind: (value): value is Remark["kind"] => [...DOUBTS, ...DEEDS].some((kind) => kind === value),
      lines: listOf(isNumber),
      more: isNumber,
    }),
  ),
  layout: objectOf<Layout>({
    wordColumn: (value) => value === "all" || isNumber(value),
    hintColumn: isNumber,
    header: isBoolean,
    separator: optional(isString),
    encoding: optional(isString),
    sheet: optional(isNumber),
  }),
  entries: listOf(isEntry),
  sample: listOf(listOf(isString)),
  sheets: listOf(isString),
});

/** How the server reads a file with these choices. It stores nothing. */
export async function previewList(file: Blob, choices: Choices): Promise<Reply<Preview>> {
  if (file.size > MAX_UPLOAD_BYTES) return new Refusal("invalid", faultTexts().too_large);
  const query = Object.entries(choices).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  const init = { method: "POST", body: file, signal: AbortSignal.timeout(WAIT_MS) };
  const reply = await fetchAnswer(`/api/lists/preview?${new URLSearchParams(query)}`, isPreview, init);
  return reply.ok ? reply : worded(reply);
}

/** The server's names for the list as it now is. It is sent only if it has changed, or the server has dropped it. */
export async function sendList(list: MyList | undefined): Promise<Reply<{ list: string; practice: string }>> {
  if (!list) return new Refusal("not_found", t`That list has been deleted. Choose another under Options.`);
  const signal = AbortSignal.timeout(WAIT_MS);
  if (list.sent && !list.sent.isStale) {
    const url = `/api/lists/${encodeURIComponent(list.sent.list)}/keep`;
    const reply = await fetchAnswer(url, objectOf({ isKept: isBoolean }), { method: "POST", signal });
    if (!reply.ok) return worded(reply);
    if (reply.isKept) return { ok: true, ...list.sent };
  }
  const entries = playableEntries(list.entries);
  if (entries.length === 0) return new Refusal("invalid", t`That list has no words that can be played yet.`);
  const file = new Blob([JSON.stringify(entries)]);
  if (file.size > MAX_UPLOAD_BYTES)
    return new Refusal("invalid", t`That list is too long to send. Split it into two.`);
  const reply = await postList(location.origin, file, { title: titleOf(list), encoding: "utf-8" }, signal);
  if (!reply.ok) return worded(reply);

  const now = myList(list.id);
  const isStale = now?.entries !== list.entries || now.title !== list.title;
  if (now) saveList({ ...now, sent: { list: reply.list, practice: reply.practice, isStale } });
  return reply;
}

function worded({ error }: Refusal): Refusal {
  const reason = "reason" in error ? error.reason : undefined;
  const [, fault] = Object.entries(faultTexts()).find(([name]) => name === reason) ?? [];
  const otherwise =
    error.code === "rate_limited"
      ? t`Parlour can't take any more lists just now. Try again later.`
      : t`That didn't get through. Check that you are online, then try again.`;
  return new Refusal(error.code, fault ?? otherwise);
}
