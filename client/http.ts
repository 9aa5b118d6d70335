import { nanoid } from "nanoid";
import type { Upload } from "../shared/games/hangman/player-data.ts";
import type { Entry, Reading } from "../shared/games/hangman/words/word-list.ts";
import type { Reply } from "../shared/protocol/events.ts";
import { type ServerInfo, VISITOR_HEADER } from "../shared/protocol/http.ts";
import { AS_HEADER, BROWSER_HEADER, type Credentials } from "../shared/protocol/player.ts";
import { type Refusal, refuseConnection } from "../shared/protocol/refusal.ts";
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

interface ApiRequest extends Pick<RequestInit, "method" | "body" | "signal" | "keepalive"> {
  device?: Credentials | undefined;
  /** A challenge's key, or the token of one of its players. It takes the place of a device's own bearer token. */
  key?: string | undefined;
  json?: object | undefined;
}

/** The server's response, or its refusal. Anything else, such as a proxy's error page, is "unreachable". */
async function send(url: string, { device, key, json, ...init }: ApiRequest): Promise<Response | Refusal> {
  const bearer = key ?? (device?.browser ? undefined : device?.token);
  const response = await fetch(url, {
    headers: {
      [VISITOR_HEADER]: VISITOR,
      // A mistyped link can hold characters that a header cannot.
      ...(bearer !== undefined && { authorization: `Bearer ${encodeURIComponent(bearer)}` }),
      ...(device?.browser && { [BROWSER_HEADER]: device.token }),
      ...(device?.as && { [AS_HEADER]: device.as }),
      ...(json && { "content-type": "application/json" }),
      ...(init.body && { "content-type": "application/octet-stream" }),
    },
    body: json && JSON.stringify(json),
    ...init,
    signal: init.signal ?? AbortSignal.timeout(WAIT_MS),
  }).catch(() => undefined);
  if (response?.ok) return response;
  const body: unknown = await response?.json().catch(() => undefined);
  return isRecord(body) && isRefusalError(body.error)
    ? { ok: false, error: body.error }
    : refuseConnection("unreachable");
}

export async function fetchAnswer<Answer extends object>(
  url: string,
  isAnswer: Shape<Answer>,
  request: ApiRequest,
): Promise<Reply<Answer>> {
  const response = await send(url, request);
  if ("error" in response) return response;
  const body: unknown = await response.json().catch(() => undefined);
  return isAnswer(body) ? { ...body, ok: true } : refuseConnection("unreachable");
}

export async function fetchFile(url: string, request: ApiRequest): Promise<Reply<{ file: Blob }>> {
  const response = await send(url, request);
  if ("error" in response) return response;
  const file = await response.blob().catch(() => undefined);
  return file ? { ok: true, file } : refuseConnection("unreachable");
}

/** The address of a route under `/api`. */
export function apiUrl(url: string, path: string[], query?: Record<string, string>): string {
  const route = ["/api", ...path.map(encodeURIComponent)].join("/");
  return new URL(query ? `${route}?${new URLSearchParams(query)}` : route, url).href;
}

export function getInfo(origin: string, signal?: AbortSignal): Promise<Reply<ServerInfo>> {
  return fetchAnswer(apiUrl(origin, ["info"]), isServerInfo, { signal });
}

export function postList(
  origin: string,
  file: Blob | Uint8Array<ArrayBuffer>,
  query: Record<string, string>,
  signal?: AbortSignal,
): Promise<Reply<Upload>> {
  return fetchAnswer(apiUrl(origin, ["lists"], query), isUpload, { method: "POST", body: file, signal });
}
