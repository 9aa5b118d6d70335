import type { Language } from "../../../../../shared/games/hangman/words/languages.ts";
import type { Entry } from "../../../../../shared/games/hangman/words/word-list.ts";
import { MAX_TITLE_LENGTH } from "../../../../../shared/protocol/http.ts";
import { pageLanguage } from "../../../ui/language.ts";
import { type MyList, myList, saveList } from "./my-lists.ts";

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
