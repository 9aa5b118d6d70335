import type { ChatLine, PastRound, RoomView } from "../shared/protocol/views.ts";
import type { Connection } from "./connection.ts";

/** What these two players have played and said, across rematches, oldest first. */
export interface History {
  rounds: PastRound[];
  chat: ChatLine[];
  /** The number of chat lines in all. The server keeps only the latest. */
  linesSaid: number;
}

export const NO_HISTORY: History = { rounds: [], chat: [], linesSaid: 0 };

/** The chat lines after the first `linesHeard`. */
export function chatSince({ chat, linesSaid }: History, linesHeard: number): ChatLine[] {
  return linesSaid > linesHeard ? chat.slice(linesHeard - linesSaid) : [];
}

/**
 * Keeps a room's history up to date. A round that was seen live is taken from the view, so the server is
 * asked only on arrival, after a gap and for chat. Returns the function that stops this.
 */
export function followHistory(connection: Connection, listener: (history: History) => void): () => void {
  let history = NO_HISTORY;
  let known: RoomView | undefined;
  let asking = false;

  const learn = (room: RoomView, next: History): void => {
    known = room;
    if (next === history) return;
    history = next;
    listener(history);
  };

  const catchUp = async (): Promise<void> => {
    const { room, status } = connection.state;
    if (!room || asking) return;
    const derived = derive(history, known, room);
    if (derived) return learn(room, derived);
    if (status !== "online") return;
    asking = true;
    const reply = await connection.history();
    asking = false;
    if (!reply.ok) return;
    learn(reply.room, { rounds: reply.rounds, chat: reply.chat, linesSaid: reply.room.logged.chat ?? 0 });
    if (connection.state.room !== room) await catchUp();
  };

  void catchUp();
  return connection.subscribe(() => void catchUp());
}

/** The history as of `room`, if that follows from the history as of `known`. */
function derive(history: History, known: RoomView | undefined, room: RoomView): History | undefined {
  const { rounds, chat = 0 } = room.logged;
  if (rounds === 0 && chat === 0) return NO_HISTORY;
  const before = known?.code === room.code && known.sitting === room.sitting ? known.logged : undefined;
  if (!before || (before.chat ?? 0) !== chat) return undefined;
  if (rounds === before.rounds) return history;
  const round = room.view?.last;
  if (rounds !== before.rounds + 1 || !round) return undefined;
  return { ...history, rounds: [...history.rounds, { match: room.match, round }] };
}
