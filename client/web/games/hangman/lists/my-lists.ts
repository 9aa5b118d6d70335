// The server keeps the player's lists. An edit stays in the browser, as a draft, until the server has confirmed it.
import { t } from "@lingui/core/macro";
import { batch, effect, signal } from "@preact/signals";
import { nanoid } from "nanoid";
import { useEffect, useState } from "preact/hooks";
import type { SavedList } from "../../../../../shared/games/hangman/player-data.ts";
import { type Entry, shortened, startingList } from "../../../../../shared/games/hangman/words/word-list.ts";
import type { Language } from "../../../../../shared/languages.ts";
import type { Reply } from "../../../../../shared/protocol/events.ts";
import { MAX_TITLE_LENGTH } from "../../../../../shared/protocol/http.ts";
import type { Refusal } from "../../../../../shared/protocol/refusal.ts";
import { isSavedList, type PlayerThings } from "../../../../player.ts";
import { isTemporary } from "../../../../retry.ts";
import { objectOf, optional } from "../../../../shapes.ts";
import { changeSetup, setupOf } from "../../../room/start/setups.ts";
import { changeMe, loadMe, me, player, useMe } from "../../../session/me.ts";
import { type Fetched, useFetched } from "../../../session/requests.tsx";
import { serverInfo } from "../../../session/server.ts";
import { pageLanguage } from "../../../ui/language.ts";
import { storedItems } from "../../../ui/stored-items.ts";
import { countPlayable } from "./checks.ts";
import { listTitle, type MyList, myLists, titleOf } from "./list-option.ts";

const WAIT_MS = { afterTyping: 400, afterFault: 3_000 };

interface Draft {
  list: SavedList;
  /** What was last sent, if no answer came. It may have been saved, so it is sent again before any later edit. */
  sent?: SavedList | undefined;
}

const drafts = storedItems(
  "draft:",
  objectOf<Draft>({ list: isSavedList, sent: optional(isSavedList) }),
  ({ list }) => list.id,
);

/** The lists that this tab has fetched or saved, whole. */
const fetched = signal<Record<string, SavedList>>({});

/** Why each draft that the server has not taken was refused, and whether the browser has stored it. */
export const troubles = signal<Record<string, { error: Refusal["error"]; isStored: boolean } | undefined>>(
  {},
);

/** For each list that another device changed first: the id of the copy that has this tab's edits. */
const copies = signal<Record<string, string>>({});

const sending = new Map<string, Promise<Reply<object>>>();
let timer: ReturnType<typeof setTimeout> | undefined;

effect(() => {
  const saved = me.value?.lists ?? [];
  const edited = drafts.items.value.map(({ list }) => summaryOf(list));
  const unsaved = edited.filter((list) => !saved.some(({ id }) => id === list.id));
  myLists.value = [...unsaved, ...saved.map((list) => edited.find(({ id }) => id === list.id) ?? list)];
});

function summaryOf({ entries, ...details }: SavedList): MyList {
  return { ...details, size: countPlayable(entries) };
}

function draftOf(id: string): Draft | undefined {
  return drafts.items.value.find(({ list }) => list.id === id);
}

function myList(id: string): SavedList | undefined {
  return draftOf(id)?.list ?? fetched.value[id];
}

export function isSaved(id: string): boolean {
  return draftOf(id) === undefined;
}

export function isCopy(id: string): boolean {
  return Object.values(copies.value).includes(id);
}

/** A list to edit, kept up with the server's. If the edits made here move to a copy, this is then the copy. */
export function useList(first: string): {
  list?: SavedList | undefined;
  error?: Refusal["error"] | undefined;
} {
  const [earlier] = useState(() => copies.peek());
  const latest = (each: string): string => {
    const copy = copies.value[each];
    return copy && copy !== earlier[each] ? latest(copy) : each;
  };
  const id = latest(first);
  const version = me.value?.lists.find((list) => list.id === id)?.version;
  const isCurrent = !isSaved(id) || (version !== undefined && version <= (fetched.value[id]?.version ?? 0));
  const { error, refresh } = useFetched(async () => (isCurrent ? { ok: true } : fetchList(id)));
  useEffect(() => void (isCurrent || refresh()), [id, version, isCurrent]);
  return { list: error?.code === "not_found" && isSaved(id) ? undefined : myList(id), error };
}

async function fetchList(id: string): Promise<Reply<object>> {
  const reply = await player.getList(id);
  if (reply.ok && reply.version > (fetched.value[id]?.version ?? 0)) {
    const { ok, ...list } = reply;
    fetched.value = { ...fetched.value, [id]: list };
  }
  return reply;
}

export function newList(title: string, entries: Entry[]): SavedList {
  const list = {
    id: nanoid(),
    version: 0,
    title: shortened(title, MAX_TITLE_LENGTH),
    language: likelyLanguage(entries),
    exact: false,
    entries,
  };
  keepDraft({ list });
  void send(list.id);
  return list;
}

export function editList(id: string, change: Partial<Omit<SavedList, "id" | "version">>): void {
  const list = myList(id);
  if (!list) return;
  keepDraft({ ...draftOf(id), list: { ...list, ...change } });
  sendLater(WAIT_MS.afterTyping);
}

/** Returns whether the browser stored it. If not, it lasts until the page is closed. */
export const keepDraft = drafts.save;

export async function deleteList(id: string): Promise<Reply<object>> {
  await sending.get(id);
  const reply = await player.deleteList(id);
  if (!reply.ok) return reply;
  drafts.remove(id);
  changeMe(({ lists }) => ({ lists: lists.filter((list) => list.id !== id) }));
  return reply;
}

/** The names under which rooms play the list, with every edit that was made here. */
export async function playList(id: string): Promise<Reply<{ list: string; practice: string }>> {
  const copyBefore = copies.peek()[id];
  const saved = await send(id);
  if (!saved.ok) return saved;
  const copy = copies.peek()[id];
  return copy && copy !== copyBefore ? playList(copy) : player.playList(id);
}

/** For a page that shows `myLists`. */
export function useMyLists(): Fetched<PlayerThings> {
  useEffect(sendDrafts, []);
  return useMe();
}

function sendDrafts(): void {
  for (const { list } of drafts.items.peek()) void send(list.id);
}

function sendLater(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(sendDrafts, ms);
}

/** One request at a time for each list, until it has no draft or the server refuses it. */
function send(id: string): Promise<Reply<object>> {
  const request = sending.get(id) ?? sendUntilSaved(id).finally(() => sending.delete(id));
  sending.set(id, request);
  return request;
}

async function sendUntilSaved(id: string): Promise<Reply<object>> {
  for (let draft = draftOf(id); draft; draft = draftOf(id)) {
    const sent = draft.sent ?? draft.list;
    keepDraft({ ...draft, sent });
    const reply = await player.saveList(sent);
    const list = draftOf(id)?.list;
    // Another tab may have had its answer first.
    if (list?.version !== sent.version) continue;
    if (reply.ok) confirm(list, sent, reply.version);
    else if (reply.error.reason === "list_changed" || reply.error.reason === "list_deleted") moveToCopy(list);
    else {
      const isStored = keepDraft({ list, sent: reply.error.code === "unavailable" ? sent : undefined });
      troubles.value = { ...troubles.value, [id]: { error: reply.error, isStored } };
      if (isTemporary(reply.error)) sendLater(WAIT_MS.afterFault);
      return reply;
    }
  }
  return { ok: true };
}

function confirm(list: SavedList, sent: SavedList, version: number): void {
  const saved = { ...sent, version };
  batch(() => {
    fetched.value = { ...fetched.value, [saved.id]: saved };
    troubles.value = { ...troubles.value, [saved.id]: undefined };
    if (JSON.stringify(list) === JSON.stringify(sent)) drafts.remove(saved.id);
    else keepDraft({ list: { ...list, version } });
    changeMe(({ lists }) => {
      const madeAt = lists.find(({ id }) => id === saved.id)?.madeAt ?? Date.now();
      const others = lists.filter(({ id }) => id !== saved.id);
      return {
        lists: [{ ...summaryOf(saved), madeAt }, ...others].sort((one, other) => other.madeAt - one.madeAt),
      };
    });
  });
}

/** Neither side's edits are lost: the other device's stay in the list, and these become a list of their own. */
function moveToCopy(list: SavedList): void {
  const title = titleOf(list);
  const copy = {
    ...list,
    id: nanoid(),
    version: 0,
    title: list.version === 0 ? list.title : shortened(t`Copy of ${title}`, MAX_TITLE_LENGTH),
  };
  batch(() => {
    keepDraft({ list: copy });
    drafts.remove(list.id);
    copies.value = { ...copies.value, [list.id]: copy.id };
  });
  void send(copy.id).then(loadMe);
}

function likelyLanguage([first]: Entry[]): Language {
  if (/\p{sc=Cyrillic}/u.test(first?.word ?? "")) return "ru";
  if (/\p{sc=Greek}/u.test(first?.word ?? "")) return "el";
  return pageLanguage;
}

/** Options that were kept from an earlier visit may name a list that has gone since. */
const stopChecking = effect(() => {
  if (me.value && serverInfo.value) queueMicrotask(forgetMissingList);
});

/** It runs once, when the lists are first known. */
function forgetMissingList(): void {
  stopChecking();
  const { options } = setupOf("hangman");
  if (listTitle(options.list) === undefined)
    changeSetup("hangman", { options: { ...options, list: startingList(options.language ?? "en") } });
}
