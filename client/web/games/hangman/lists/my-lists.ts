import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import { LANGUAGES, type Language } from "../../../../../shared/games/hangman/words/languages.ts";
import type { Entry } from "../../../../../shared/games/hangman/words/word-list.ts";
import { isEntry } from "../../../../http.ts";
import { isBoolean, isString, listOf, objectOf, optional } from "../../../../shapes.ts";
import { shelfOf } from "../../../ui/stored-items.ts";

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
  language: (value): value is Language => LANGUAGES.some((language) => language === value),
  exact: isBoolean,
  entries: listOf(isEntry),
  sent: optional(objectOf({ list: isString, isStale: isBoolean })),
});

const shelf = shelfOf(
  "list:",
  isMyList,
  ({ id }) => id,
  (one, other) => (one.id < other.id ? 1 : -1),
);

/** The newest first. */
export const myLists = shelf.items;

/** The lists whose last change the browser would not store. They last until the page is closed. */
export const unsavedLists = signal<string[]>([]);

export function myList(id: string): MyList | undefined {
  return myLists.value.find((list) => list.id === id);
}

export function titleOf({ title }: MyList): string {
  return title.trim() || t`My list`;
}

export function saveList(list: MyList): void {
  const isSaved = shelf.save(list);
  unsavedLists.value = [...unsavedLists.value.filter((id) => id !== list.id), ...(isSaved ? [] : [list.id])];
}

export const deleteList = shelf.remove;
