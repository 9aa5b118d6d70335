import { signal } from "@preact/signals";
import type { Upload } from "../../../shared/protocol/http.ts";
import { DEFAULT_LIST } from "../../../shared/words/word-list.ts";
import { serverInfo } from "../app/server.ts";
import { capitalised } from "../app/wording.ts";

/** The player's own list, once the server has read it. */
export const ownList = signal<(Upload & { title: string }) | null>(null);

/** Every list that a room can be made with. */
export function availableLists(): { name: string; title: string; size: number }[] {
  const own = ownList.value;
  const shipped = serverInfo.value?.lists ?? [];
  return own ? [{ name: own.list, title: own.title, size: own.reading.words.length }, ...shipped] : shipped;
}

export function listTitle(name: string = DEFAULT_LIST): string {
  return availableLists().find((list) => list.name === name)?.title ?? capitalised(name);
}
