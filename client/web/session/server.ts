import { signal } from "@preact/signals";
import type { ServerInfo } from "../../../shared/protocol/http.ts";
import { getInfo } from "../../http.ts";
import { formatLink, type RoomLink, sharedOrigin } from "../../links.ts";
import { REFETCH_MS } from "../../retry.ts";

/** Null until the server has answered. */
export const serverInfo = signal<ServerInfo | null>(null);

/** A server that restarts may come back with another address to share, such as a new tunnel's. */
export async function loadInfo(): Promise<void> {
  const reply = await getInfo(location.origin);
  if (reply.ok) serverInfo.value = reply;
  else if (!serverInfo.value) setTimeout(loadInfo, REFETCH_MS);
}

/** The origin of links for other people, and whether only this computer can open it. */
export function linkOrigin(): { origin: string; isLocal: boolean } {
  const shared = serverInfo.value ? sharedOrigin(location.origin, serverInfo.value) : location.origin;
  return { origin: shared ?? location.origin, isLocal: shared === null };
}

/** A link to a room, for other people. */
export function shareLink(link: Omit<RoomLink, "origin">): string {
  return formatLink({ ...link, origin: linkOrigin().origin });
}
