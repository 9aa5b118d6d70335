import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import { LANGUAGES, type Language } from "../../../../../shared/games/hangman/words/languages.ts";
import type { Entry } from "../../../../../shared/games/hangman/words/word-list.ts";
import { MAX_TITLE_LENGTH } from "../../../../../shared/protocol/http.ts";
import { isEntry } from "../../../../http.ts";
import { isBoolean, isString, listOf, objectOf, oneOf, optional } from "../../../../shapes.ts";
import { pageLanguage } from "../../../ui/language.ts";
import { storedItems } from "../../../ui/stored-items.ts";

/** A word list that this browser keeps. The server is sent a copy only when the list is played. */
export interface MyList {
  id: string;
  title: string;
  language: Language;
  exact: boolean;
  /** As in the table: some may be blank, repeated or unplayable. */
  entries: Entry[];
  /** The server's name for the last copy, and whether the list has changed since. */
  sent?: { list: string; isStale: boolean } | undefined;
}

const isMyList = objectOf<MyList>({
  id: isString,
  title: isString,
  language: oneOf(LANGUAGES),
  exact: isBoolean,
  entries: listOf(isEntry),
  sent: optional(objectOf({ list: isString, isStale: isBoolean })),
});

const stored = storedItems(
  "list:",
  isMyList,
  ({ id }) => id,
  (one, other) => (one.id < other.id ? 1 : -1),
);

/** The newest first. */
export const myLists = stored.items;

/** The lists whose last change the browser would not store. They last until the page is closed. */
export const unsavedLists = signal<string[]>([]);

export function myList(id: string): MyList | undefined {
  return myLists.value.find((list) => list.id === id);
}

export function titleOf({ title }: MyList): string {
  return title.trim() || t`My list`;
}

export function saveList(list: MyList): void {
  const isSaved = stored.save(list);
  unsavedLists.value = [...unsavedLists.value.filter((id) => id !== list.id), ...(isSaved ? [] : [list.id])];
}

export const deleteList = stored.remove;

export function newList(title: string, entries: Entry[]): MyList {
  const id = Date.now().toString(36);
  const list = {
    id,
    title: [...title].slice(0, MAX_TITLE_LENGTH).join(""),
    language: likelyLanguage(entries),
    exact: false,
    entries,
  };
  saveList(list);
  return list;
}

export function editList(id: string, change: Partial<Omit<MyList, "id" | "sent">>): void {
  const list = myList(id);
  if (!list) return;
  const isCopyStale = "title" in change || "entries" in change;
  saveList({
    ...list,
    ...change,
    sent: list.sent && isCopyStale ? { ...list.sent, isStale: true } : list.sent,
  });
}

function likelyLanguage([first]: Entry[]): Language {
  if (/\p{sc=Cyrillic}/u.test(first?.word ?? "")) return "ru";
  if (/\p{sc=Greek}/u.test(first?.word ?? "")) return "el";
  return pageLanguage;
}
