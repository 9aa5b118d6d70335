import { signal } from "@preact/signals";
import type { Reply } from "../../../shared/protocol/events.ts";
import { MAX_UPLOAD_BYTES, type ServerInfo, type Upload } from "../../../shared/protocol/http.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { getInfo, postList } from "../../http.ts";
import { sharedOrigin } from "../../links.ts";

const RETRY_MS = 3_000;

/** Null until the server has answered. */
export const serverInfo = signal<ServerInfo | null>(null);

async function loadInfo(): Promise<void> {
  const reply = await getInfo(location.origin);
  if (reply.ok) serverInfo.value = reply;
  else setTimeout(loadInfo, RETRY_MS);
}

void loadInfo();

/** The address that links for other people carry, and whether only this computer can open it. */
export function linkOrigin(): { origin: string; isLocal: boolean } {
  const shared = serverInfo.value ? sharedOrigin(location.origin, serverInfo.value) : location.origin;
  return { origin: shared ?? location.origin, isLocal: shared === null };
}

export async function uploadList(file: Blob, title: string): Promise<Reply<Upload>> {
  if (file.size > MAX_UPLOAD_BYTES) {
    return new Refusal("invalid", `A list can be at most ${MAX_UPLOAD_BYTES / 1024} KB. Split it in parts.`);
  }
  return postList(location.origin, file, { title });
}
