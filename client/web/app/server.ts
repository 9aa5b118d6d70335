import { signal } from "@preact/signals";
import type { Reply } from "../../../shared/protocol/events.ts";
import { MAX_UPLOAD_BYTES, type ServerInfo, type Upload } from "../../../shared/protocol/http.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { sharedOrigin } from "../../links.ts";
import { UNREACHABLE } from "../../wire.ts";

const RETRY_MS = 3_000;

/** Null until the server has answered. */
export const serverInfo = signal<ServerInfo | null>(null);

async function loadInfo(): Promise<void> {
  try {
    const response = await fetch("/api/info");
    if (response.ok) serverInfo.value = await response.json();
  } catch {
    // The connection's banner tells the player.
  }
  if (!serverInfo.value) setTimeout(loadInfo, RETRY_MS);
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
  try {
    const headers = { "content-type": "application/octet-stream" };
    const query = new URLSearchParams({ title });
    return await (await fetch(`/api/lists?${query}`, { method: "POST", headers, body: file })).json();
  } catch {
    return UNREACHABLE;
  }
}
