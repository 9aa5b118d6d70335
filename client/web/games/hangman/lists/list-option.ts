import type { Reply } from "../../../../../shared/protocol/events.ts";
import { refuseConnection } from "../../../../../shared/protocol/refusal.ts";
import type { MatchOptions } from "../../../../../shared/protocol/views.ts";
import { serverInfo } from "../../../session/server.ts";
import { shippedTitle } from "../match/wording.ts";
import { type MyList, myLists, titleOf } from "./my-lists.ts";

const MINE = "mine:";

/** The options of a match with this list. Its name means something only to `withListSent`. */
export function optionsOf({ id, language, exact }: MyList): MatchOptions & { list: string } {
  return { list: MINE + id, language, exact };
}

/** The player's list that a `list` option stands for, whether it was chosen here or comes from a room. */
export function myListNamed(name: string | undefined): MyList | undefined {
  return name ? myLists.value.find(({ id, sent }) => name === MINE + id || name === sent?.list) : undefined;
}

/** What a `list` option is called, if this browser knows the list. */
export function listTitle(name: string | undefined): string | undefined {
  const mine = myListNamed(name);
  if (mine) return titleOf(mine);
  const hosted = serverInfo.value?.lists.find((list) => list.name === name);
  return hosted && shippedTitle(hosted.title);
}

/** The options as the server takes them. One of the player's own lists is sent first, unless the server has it. */
export async function withListSent(options: MatchOptions): Promise<Reply<{ options: MatchOptions }>> {
  const mine = myListNamed(options.list);
  if (!mine && !options.list?.startsWith(MINE)) return { ok: true, options };
  const requests = await import("./requests.ts").catch(() => undefined);
  const sent = (await requests?.sendList(mine)) ?? refuseConnection("unreachable");
  return sent.ok ? { ok: true, options: { ...options, list: sent.list } } : sent;
}
