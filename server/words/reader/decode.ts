import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { LEGACY_ENCODINGS } from "../../../shared/words/reading.ts";

const UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"];
const includeEncodings = [...UNICODE, ...LEGACY_ENCODINGS];

/** The file's text, its encoding, and the kind of file that the library takes it for. */
export function decode(bytes: Uint8Array, chosen?: string): { text: string; encoding: string; type: string } {
  const answers = chardet.detectAll(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  // Of the answers that the library rates alike, Windows is far commoner than the old Mac.
  const best = answers.filter(({ confidence }) => confidence === answers[0]?.confidence);
  const found = best.find(({ encoding }) => encoding !== "MacRoman") ?? best[0];
  const encoding = (chosen ?? found?.encoding ?? "utf-8").toLowerCase().replace(/-sig$/, "");
  return { text: iconv.decode(bytes, encoding), encoding, type: found?.mimeType ?? "" };
}
