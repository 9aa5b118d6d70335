import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import { LANGUAGES, type Language } from "../../../shared/words/languages.ts";
import type { Entry } from "../../../shared/words/word-list.ts";
import { isEntry } from "../../http.ts";
import { isBoolean, isString, listOf, objectOf, optional } from "../../shapes.ts";
import { withStorage } from "../app/storage.ts";

const PREFIX = "list:";

/** A word list that this browser keeps. The server is sent a copy only when the list is played. */
export interface MyList {
  id: string;
  title: string;
  language: Language;
  exact: boolean;
  /** As in the table: some may be blank, repeated or unplayable. */
  entries: Entry[];
  /** The server's names for the last copy, and whether the list has changed since. */
  sent?: { list: string; practice: string; isStale: boolean } | undefined;
}

const isMyList = objectOf<MyList>({
  id: isString,
  title: isString,
  language: (value): value is Language => LANGUAGES.some((language) => language === value),
  exact: isBoolean,
  entries: listOf(isEntry),
  sent: optional(objectOf({ list: isString, practice: isString, isStale: isBoolean })),
});

/** Each list has a key of its own, so that two tabs can work on different ones. */
function storedAt(key: string): MyList[] {
  const list =
    key.startsWith(PREFIX) && withStorage((storage): unknown => JSON.parse(storage.getItem(key) ?? ""));
  return isMyList(list) ? [list] : [];
}

function newestFirst(lists: MyList[]): MyList[] {
  return lists.toSorted((a, b) => (a.id < b.id ? 1 : -1));
}

export const myLists = signal(newestFirst((withStorage(Object.keys) ?? []).flatMap(storedAt)));

/** The lists whose last change the browser would not store. They last until the page is closed. */
export const unsavedLists = signal<string[]>([]);

function show(id: string, replacement: MyList[]): void {
  myLists.value = newestFirst([...myLists.value.filter((list) => list.id !== id), ...replacement]);
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) show(key.slice(PREFIX.length), storedAt(key));
});

export function myList(id: string): MyList | undefined {
  return myLists.value.find((list) => list.id === id);
}

export function titleOf({ title }: MyList): string {
  return title.trim() || t`My list`;
}

export function saveList(list: MyList): void {
  const isSaved = withStorage((storage) => {
    storage.setItem(PREFIX + list.id, JSON.stringify(list));
    return true;
  });
  unsavedLists.value = [...unsavedLists.value.filter((id) => id !== list.id), ...(isSaved ? [] : [list.id])];
  show(list.id, [list]);
}

export function deleteList(id: string): void {
  withStorage((storage) => storage.removeItem(PREFIX + id));
  show(id, []);
}
