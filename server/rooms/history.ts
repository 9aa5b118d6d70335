import { z } from "zod";
import { type Answers, HISTORY_PAGE_BYTES } from "../../shared/protocol/events.ts";
import type { Requests } from "../../shared/protocol/requests.ts";
import type { AnyRoomView } from "../../shared/protocol/views.ts";
import { Refusal } from "../../shared/refusal.ts";
import { seatOf } from "../../shared/room/room.ts";
import { seatSchema } from "../../shared/schemas.ts";
import { fromJson } from "../store/json.ts";
import type { LogName, Store } from "../store/store.ts";
import type { Caller } from "./client.ts";
import type { OpenRooms } from "./open-rooms.ts";

const MOVED_ON = new Refusal("unavailable", "The room changed just then. Ask again.");

const roundSchema = z.object({ match: z.int(), round: z.unknown() });
const chatSchema = z.object({ seat: seatSchema, text: z.string() });

/** Answers `room:history`: with the whole of the logs or, given a cursor, with the next page. */
export function readHistory(
  rooms: OpenRooms,
  store: Store,
  caller: Caller<Answers<AnyRoomView, unknown>["room:history"]>,
  { room: code, spectate, since }: Requests["room:history"],
): Promise<void> {
  return rooms.read(code, caller, async (room, { stored, followers }) => {
    const viewer = spectate ? null : seatOf(room, caller.client.player);
    const logged = { rounds: room.logged.rounds, chat: viewer === null ? 0 : room.logged.chat };
    const readUnseen = (log: LogName): Promise<string[]> | string[] => {
      const count = logged[log] - (since?.sitting === room.sitting ? since[log] : 0);
      return count > 0 ? store.readLog(code, log, count) : [];
    };
    const [rounds, chat] = await Promise.all([readUnseen("rounds"), readUnseen("chat")]);

    // The logs belong with a view only if no other node added to them meanwhile.
    const latest = await stored.readAgain();
    if (latest?.sitting !== room.sitting || JSON.stringify(latest.logged) !== JSON.stringify(room.logged)) {
      return caller.reply(MOVED_ON);
    }
    const page = since ? firstPage(rounds, chat) : { rounds, chat };
    const next = {
      sitting: room.sitting,
      rounds: logged.rounds - rounds.length + page.rounds.length,
      chat: logged.chat - chat.length + page.chat.length,
    };
    caller.reply({
      ok: true,
      ...(since && { next }),
      rounds: page.rounds.flatMap((text) => fromJson(roundSchema, text) ?? []),
      chat: page.chat.flatMap((text) => fromJson(chatSchema, text) ?? []),
      room: followers.view(latest, spectate ? null : seatOf(latest, caller.client.player)),
    });
  });
}

/** The oldest entries of each log that fit in one page together. A page holds at least one, however long. */
function firstPage(rounds: string[], chat: string[]): { rounds: string[]; chat: string[] } {
  let bytes = 0;
  const fitting = [...rounds, ...chat].filter((text, index) => {
    bytes += Buffer.byteLength(text);
    return index === 0 || bytes <= HISTORY_PAGE_BYTES;
  });
  return { rounds: fitting.slice(0, rounds.length), chat: fitting.slice(rounds.length) };
}
