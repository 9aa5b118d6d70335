import type { EntryFlaw } from "../../../../../shared/games/hangman/words/entry-checks.ts";
import {
  CAUSES,
  type Choices,
  FATES,
  type Layout,
  NOTES,
  type Preview,
  QUESTIONS,
  type ReadLine,
  type Remark,
} from "../../../../../shared/games/hangman/words/reading.ts";
import type { Reply } from "../../../../../shared/protocol/events.ts";
import { MAX_UPLOAD_BYTES } from "../../../../../shared/protocol/http.ts";
import { refuse } from "../../../../../shared/protocol/refusals.ts";
import { fetchAnswer, isEntry, isReading, postList } from "../../../../http.ts";
import { isBoolean, isNumber, isString, listOf, objectOf, oneOf, optional } from "../../../../shapes.ts";
import { playableEntries } from "./checks.ts";
import { type MyList, myList, saveList, titleOf } from "./my-lists.ts";

const WAIT_MS = 30_000;

const isPreview = objectOf<Preview>({
  reading: isReading,
  remarks: listOf(
    objectOf<Remark>({
      kind: oneOf([...QUESTIONS, ...NOTES]),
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
  lines: listOf(
    objectOf<ReadLine>({
      line: isNumber,
      text: isString,
      word: isString,
      hint: optional(isString),
      fate: oneOf(FATES),
      cause: optional(oneOf(CAUSES)),
      flaw: optional((value): value is EntryFlaw => isString(value)),
      question: optional(oneOf(QUESTIONS)),
    }),
  ),
  entries: listOf(isEntry),
  sample: listOf(listOf(isString)),
  sheets: listOf(isString),
  spellings: listOf(objectOf({ encoding: isString, text: isString })),
});

/** How the server reads a file with these choices. It stores nothing. */
export async function previewList(file: Blob, choices: Choices): Promise<Reply<Preview>> {
  if (file.size > MAX_UPLOAD_BYTES) return refuse("too_large");
  const query = Object.entries(choices).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  const init = { method: "POST", body: file, signal: AbortSignal.timeout(WAIT_MS) };
  return fetchAnswer(`/api/lists/preview?${new URLSearchParams(query)}`, isPreview, init);
}

/** The server's name for the list as it now is. It is sent only if it has changed, or the server has dropped it. */
export async function sendList(list: MyList | undefined): Promise<Reply<{ list: string }>> {
  if (!list) return refuse("list_deleted");
  const signal = AbortSignal.timeout(WAIT_MS);
  if (list.sent && !list.sent.isStale) {
    const url = `/api/lists/${encodeURIComponent(list.sent.list)}/keep`;
    const reply = await fetchAnswer(url, objectOf({ isKept: isBoolean }), { method: "POST", signal });
    if (!reply.ok) return reply;
    if (reply.isKept) return { ok: true, ...list.sent };
  }
  const entries = playableEntries(list.entries);
  if (entries.length === 0) return refuse("no_words");
  const file = new Blob([JSON.stringify(entries)]);
  if (file.size > MAX_UPLOAD_BYTES) return refuse("list_too_long");
  const reply = await postList(location.origin, file, { title: titleOf(list), encoding: "utf-8" }, signal);
  if (!reply.ok) return reply;

  const now = myList(list.id);
  const isStale = now?.entries !== list.entries || now.title !== list.title;
  if (now) saveList({ ...now, sent: { list: reply.list, isStale } });
  return reply;
}
