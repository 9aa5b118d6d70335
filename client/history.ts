import type { Answers, HistoryCursor, Reply } from "../shared/protocol/events.ts";
import { refuseConnection } from "../shared/protocol/refusal.ts";
import type { ChatLine, PastMatch, PastRound, RoomView } from "../shared/protocol/views.ts";
import type { Connection } from "./connection.ts";
import { retryDelayMs } from "./retry.ts";

/** What these two players have played and said, across rematches, oldest first. */
export interface History {
  /** Those of the room's present game. */
  rounds: PastRound[];
  matches: PastMatch[];
  chat: ChatLine[];
  /** The number of chat lines in all. The server keeps only the latest. */
  linesSaid: number;
}

type Page = Answers["room:history"];

/** The pages so far as one, and where the next begins. */
type Pages = Page & { next: HistoryCursor };

export const NO_HISTORY: History = { rounds: [], matches: [], chat: [], linesSaid: 0 };

/** The chat lines after the first `linesSeen`. */
export function chatSince({ chat, linesSaid }: History, linesSeen: number): ChatLine[] {
  return linesSaid > linesSeen ? chat.slice(linesSeen - linesSaid) : [];
}

/** Asks for page after page, since the whole in one reply can be more than the server lets a socket queue. */
export async function wholeHistory(connection: Connection): Promise<Reply<Page>> {
  let pages: Pages | undefined;
  do {
    const page = await connection.history(pages?.next ?? { sitting: 0, rounds: 0, chat: 0, matches: 0 });
    if (!page.ok) return page;
    if (pages && !sharesHistory(pages.room, page.room)) return refuseConnection("room_changed");
    pages = withPage(pages ?? noPages(page.room), page);
  } while (isBehind(pages, pages.room));
  return { ...pages, ok: true };
}

/**
 * Keeps a room's history up to date. A round that was seen live is taken from the view, so the server is
 * asked only for what is missing: on arrival, after a gap and for chat. Returns the function that stops this.
 */
export function followHistory(connection: Connection, listener: (history: History) => void): () => void {
  let pages: Pages | undefined;
  let reported = NO_HISTORY;
  let isAsking = false;
  let isStopped = false;
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  const catchUp = (): void => {
    const { room, status, gone } = connection.state;
    clearTimeout(retry);
    if (!room || isAsking || isStopped) return;
    if (!pages || !sharesHistory(pages.room, room) || hasLostChat(pages, room)) pages = noPages(room);
    pages = withLastMatch(withLastRound(pages, room), room);
    if (!isBehind(pages, room)) report(pages);
    else if (status === "online" && !gone) void ask(pages);
  };

  const ask = async (before: Pages): Promise<void> => {
    isAsking = true;
    const page = await connection.history(before.next);
    isAsking = false;
    if (page.ok && sharesHistory(before.room, page.room)) {
      failures = 0;
      pages = withPage(before, page);
      catchUp();
    } else if (connection.state.status === "online") retry = setTimeout(catchUp, retryDelayMs(failures++));
  };

  const report = ({ rounds, matches, chat, next }: Pages): void => {
    if (rounds === reported.rounds && matches === reported.matches && chat === reported.chat) return;
    reported = { rounds, matches, chat, linesSaid: next.chat };
    listener(reported);
  };

  catchUp();
  const unsubscribe = connection.subscribe(catchUp);
  return () => {
    isStopped = true;
    clearTimeout(retry);
    unsubscribe();
  };
}

/** A new sitting empties the history, another game has other rounds, and spectators are not sent the chat. */
function sharesHistory(one: RoomView, other: RoomView): boolean {
  return (["code", "sitting", "game", "you"] as const).every((field) => one[field] === other[field]);
}

/** The chat alone is emptied when one of its two players is deleted. */
function hasLostChat(pages: Pages, { version, logged }: RoomView): boolean {
  return version > pages.room.version && (logged.chat ?? 0) < pages.next.chat;
}

function noPages(room: RoomView): Pages {
  const { rounds, matches, chat } = NO_HISTORY;
  return { rounds, matches, chat, room, next: { sitting: room.sitting, rounds: 0, chat: 0, matches: 0 } };
}

function isBehind({ next }: Pages, { logged }: RoomView): boolean {
  return (
    next.rounds < logged.rounds || next.chat < (logged.chat ?? 0) || (next.matches ?? 0) < logged.matches
  );
}

function withPage(before: Pages, page: Page): Pages {
  const { next } = page;
  if (!next) throw new Error("The reply to a request with `since` must have `next`.");
  // Chat lines are numbered back from the latest, so any that came before missed ones are dropped.
  const hasGap = next.chat - before.next.chat > page.chat.length;
  const chat = hasGap ? page.chat : [...before.chat, ...page.chat];
  return {
    ...page,
    next,
    chat,
    rounds: [...before.rounds, ...page.rounds],
    matches: [...before.matches, ...page.matches],
  };
}

function withLastRound(before: Pages, room: RoomView): Pages {
  const round = room.view?.last;
  if (!round || room.logged.rounds !== before.next.rounds + 1) return before;
  const rounds = [...before.rounds, { match: room.match, round }];
  return { ...before, rounds, next: { ...before.next, rounds: room.logged.rounds } };
}

function withLastMatch(before: Pages, { match, game, winner, view, logged }: RoomView): Pages {
  if (winner === null || !view || logged.matches !== (before.next.matches ?? 0) + 1) return before;
  const matches = [...before.matches, { match, game, winner, score: view.score }];
  return { ...before, matches, next: { ...before.next, matches: logged.matches } };
}
