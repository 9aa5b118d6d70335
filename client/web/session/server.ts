import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { ServerInfo } from "../../../shared/protocol/http.ts";
import { fetchAnswer, getInfo } from "../../http.ts";
import { formatLink, type RoomLink, sharedOrigin } from "../../links.ts";
import { REFETCH_MS } from "../../retry.ts";
import { isString, objectOf } from "../../shapes.ts";
import { pinned } from "../ui/router.tsx";
import { credentialsOf } from "./player.tsx";

/** Null until the server has answered. */
export const serverInfo = signal<ServerInfo | null>(null);

/** A server that restarts may come back with another address to share, such as a new tunnel's. */
export async function loadInfo(): Promise<void> {
  const reply = await getInfo(location.origin);
  if (reply.ok) serverInfo.value = reply;
  else if (!serverInfo.value) setTimeout(loadInfo, REFETCH_MS);
}

void loadInfo();

/** The origin of links for other people, and whether only this computer can open it. */
export function linkOrigin(): { origin: string; isLocal: boolean } {
  const shared = serverInfo.value ? sharedOrigin(location.origin, serverInfo.value) : location.origin;
  return { origin: shared ?? location.origin, isLocal: shared === null };
}

/** A link to a room, for other people. */
export function shareLink(link: Omit<RoomLink, "origin">): string {
  return formatLink({ ...link, origin: linkOrigin().origin });
}

/**
 * The pass for a link that a whole class will open, so that one pupil's wrong codes cannot shut the rest out.
 * Until it comes, the link works as the code does.
 */
export function usePass(code: string | undefined): string | undefined {
  const [known, setKnown] = useState<{ code: string; pass: string }>();
  useEffect(() => {
    if (!code) return;
    const tab = pinned();
    const request = { device: credentialsOf(tab), key: tab.key };
    void fetchAnswer(`/api/passes/${code}`, objectOf({ pass: isString }), request).then(
      (reply) => reply.ok && setKnown({ code, pass: reply.pass }),
    );
  }, [code]);
  return known?.code === code ? known?.pass : undefined;
}
