// The `list` option, as far as every page knows it. my-lists.ts is loaded only for the player's own lists.
import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { ListSummary } from "../../../../../shared/games/hangman/player-data.ts";
import type { MatchOptions } from "../../../../../shared/protocol/views.ts";
import { serverInfo } from "../../../session/server.ts";
import { shippedTitle } from "../match/wording.ts";

/** Before a list's id, it makes a `list` option that only the page understands. */
export const MINE = "mine:";

export type MyList = Omit<ListSummary, "madeAt">;

/** The newest first. my-lists.ts keeps it up to date. */
export const myLists = signal<MyList[]>([]);

export function titleOf({ title }: { title: string }): string {
  return title.trim() || t`My list`;
}

/** The options of a match with this list. */
export function optionsOf({ id, language, exact }: Omit<MyList, "size">): MatchOptions & { list: string } {
  return { list: MINE + id, language, exact };
}

export function myListNamed(name: string | undefined): MyList | undefined {
  return myLists.value.find(({ id }) => name === MINE + id);
}

/** What a `list` option is called, if this page knows the list. */
export function listTitle(name: string | undefined): string | undefined {
  const mine = myListNamed(name);
  if (mine) return titleOf(mine);
  const hosted = serverInfo.value?.lists.find((list) => list.name === name);
  return hosted && shippedTitle(hosted.title);
}
