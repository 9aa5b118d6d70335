import { nanoid } from "nanoid";
import type { Entry, Reading } from "../shared/games/hangman/words/word-list.ts";
import type { Reply } from "../shared/protocol/events.ts";
import { type ServerInfo, type Upload, VISITOR_HEADER } from "../shared/protocol/http.ts";
import { AS_HEADER, BROWSER_HEADER, type Credentials } from "../shared/protocol/player.ts";
import type { Refusal } from "../shared/protocol/refusal.ts";
import { refuseConnection } from "../shared/protocol/refusal.ts";
import {
  isBoolean,
  isNumber,
  isRecord,
  isRefusalError,
  isString,
  listOf,
  objectOf,
  optional,
  orNull,
  type Shape,
} from "./shapes.ts";

const VISITOR = nanoid(12);

const WAIT_MS = 30_000;

const isServerInfo = objectOf<ServerInfo>({
  lists: listOf(objectOf({ name: isString, title: isString, size: isNumber, language: optional(isString) })),
  publicRooms: isBoolean,
  publicUrl: orNull(isString),
  networkUrl: orNull(isString),
  pushKey: optional(orNull(isString)),
});

export const isEntry = objectOf<Entry>({ word: isString, hint: optional(isString) });

export const isReading = objectOf<Reading>({
  words: listOf(isEntry),
  duplicates: isNumber,
  skipped: listOf(objectOf({ line: isNumber, reason: isString })),
  leftOut: optional(listOf(objectOf({ line: isNumber, text: isString, reason: isString }))),
  title: optional(isString),
  notes: listOf(isString),
  unsure: optional((value) => value === true),
});

const isUpload = objectOf<Upload>({ reading: isReading, list: isString, practice: isString });

/** The server's answer or its refusal. Anything else, such as a proxy's error page, is `refuseConnection("unreachable")`. */
export async function fetchAnswer<Answer extends object>(
  url: string,
  isAnswer: Shape<Answer>,
  init: RequestInit,
): Promise<Reply<Answer>> {
  const headers = new Headers(init.headers);
  headers.set(VISITOR_HEADER, VISITOR);
  const response = await fetch(url, { ...init, headers }).catch(() => undefined);
  const body: unknown = await response?.json().catch(() => undefined);
  if (response?.ok && isAnswer(body)) return { ...body, ok: true };
  return refusalIn(body);
}

/** A request from a device, from the holder of a challenge's key, or from both. */
export function requestOf(
  method: string,
  device: Credentials | undefined,
  body?: object,
  key?: string,
): RequestInit {
  const bearer = key ?? (device?.browser ? undefined : device?.token);
  return {
    method,
    headers: {
      // A mistyped link can hold characters that a header cannot.
      ...(bearer !== undefined && { authorization: `Bearer ${encodeURIComponent(bearer)}` }),
      ...(device?.browser && { [BROWSER_HEADER]: device.token }),
      ...(device?.as && { [AS_HEADER]: device.as }),
      ...(body && { "content-type": "application/json" }),
    },
    body: body ? JSON.stringify(body) : null,
    signal: AbortSignal.timeout(WAIT_MS),
  };
}

export function refusalIn(body: unknown): Refusal {
  return isRecord(body) && isRefusalError(body.error)
    ? { ok: false, error: body.error }
    : refuseConnection("unreachable");
}

export function getInfo(origin: string, signal: AbortSignal | null = null): Promise<Reply<ServerInfo>> {
  return fetchAnswer(`${origin}/api/info`, isServerInfo, { signal });
}

export function postList(
  origin: string,
  file: Blob | Uint8Array<ArrayBuffer>,
  query: Record<string, string>,
  signal: AbortSignal | null = null,
): Promise<Reply<Upload>> {
  const init = {
    method: "POST",
    headers: { "content-type": "application/octet-stream" },
    body: file,
    signal,
  };
  return fetchAnswer(`${origin}/api/lists?${new URLSearchParams(query)}`, isUpload, init);
}
