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
import { fetchAnswer, isEntry, isReading } from "../../../../http.ts";
import { isBoolean, isNumber, isString, listOf, objectOf, oneOf, optional } from "../../../../shapes.ts";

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
