import { renderUnicodeCompact } from "uqr";
import { Failure } from "../../shared/failure.ts";
import type { Upload } from "../../shared/games/hangman/player-data.ts";
import type { Reply } from "../../shared/protocol/events.ts";
import type { ServerInfo } from "../../shared/protocol/http.ts";
import type { RoomView } from "../../shared/protocol/views.ts";
import { plainLine } from "../../shared/text.ts";
import { getInfo, postList } from "../http.ts";
import { formatLink, sharedOrigin } from "../links.ts";
import { type Line, toned } from "./text.ts";

const REACH_WITHIN_MS = 4_000;
const READ_WITHIN_MS = 30_000;

export function unreachable(origin: string): Failure {
  return new Failure(`No Parlour server answers at ${origin}: check the address, and that it is running.`);
}

/** The server's answer, or else its refusal as a failure of the command. */
export function accepted<Answer>(reply: Reply<Answer>): Answer {
  if (reply.ok) return reply;
  throw new Failure(plainLine(reply.error.message));
}

/** An address as people type it, perhaps without "http://". */
export function withScheme(address: string): string {
  return address.includes("://") ? address.trim() : `http://${address.trim()}`;
}

export function originOf(address: string): string {
  const url = withScheme(address);
  if (/^https?:/i.test(url) && URL.canParse(url)) return new URL(url).origin;
  throw new Failure("--server needs an address such as http://localhost:3000.");
}

export function fetchInfo(origin: string): Promise<ServerInfo> {
  return answerFrom(origin, getInfo(origin, AbortSignal.timeout(REACH_WITHIN_MS)));
}

export function uploadList(origin: string, title: string, file: Uint8Array<ArrayBuffer>): Promise<Upload> {
  return answerFrom(origin, postList(origin, file, { title }, AbortSignal.timeout(READ_WITHIN_MS)));
}

export function qrLines(link: string): Line[] {
  return process.stdout.isTTY ? renderUnicodeCompact(link, { border: 2 }).split("\n") : [];
}

/** How a friend gets into the room. */
export async function inviteLines(origin: string, { code, key }: RoomView): Promise<Line[]> {
  const info = await fetchInfo(origin).catch(() => ({ publicUrl: null, networkUrl: null }));
  const shared = sharedOrigin(origin, info);
  const link = formatLink({ origin: shared ?? origin, code, key });
  const onlyHere = "It works on this computer only, unless the server has --host 0.0.0.0 or --tunnel.";
  return [
    "Send a friend this link, for a browser or for parlour join:",
    toned("strong", `  ${link}`),
    ...(shared ? qrLines(link) : [toned("quiet", onlyHere)]),
  ];
}

export async function answerFrom<Answer>(origin: string, request: Promise<Reply<Answer>>): Promise<Answer> {
  const reply = await request;
  if (!reply.ok && reply.error.reason === "unreachable") throw unreachable(origin);
  return accepted(reply);
}
