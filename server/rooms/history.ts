import { z } from "zod";
import { type Answers, HISTORY_PAGE_BYTES } from "../../shared/protocol/events.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Requests } from "../../shared/protocol/requests.ts";
import type { AnyRoomView } from "../../shared/protocol/views.ts";
import { gameOf } from "../../shared/room/game.ts";
import { seatOf } from "../../shared/room/room.ts";
import { pairOf, seatSchema, winnerSchema } from "../../shared/schemas.ts";
import { idIn } from "../players/players.ts";
import { fromJson } from "../store/json.ts";
import { LOG_LENGTH, type LogName } from "../store/store.ts";
import type { Caller } from "./client.ts";
import type { OpenRooms } from "./open-rooms.ts";
import type { Resources } from "./resources.ts";

/** Reading this many counts as one more request. */
const ENTRIES_PER_REQUEST = 100;

const roundSchema = z.object({ match: z.int(), round: z.unknown(), game: z.string().optional() });
const matchSchema = z.object({
  match: z.int(),
  game: z.string(),
  winner: winnerSchema,
  score: pairOf(z.int()),
});
const chatSchema = z.object({ seat: seatSchema, text: z.string() });

/** Answers `room:history`: with the whole of the logs or, given a cursor, with the next page, or with one match. */
export function readHistory(
  rooms: OpenRooms,
  { store, games }: Pick<Resources, "store" | "games">,
  caller: Caller<Answers<AnyRoomView, unknown>["room:history"]>,
  { room: code, spectate, since: cursor, match }: Requests["room:history"],
): Promise<void> {
  return rooms.read(code, caller, async (room, { stored, followers }) => {
    const player = spectate ? null : idIn(room, caller.client);
    const since = match === undefined ? cursor : undefined;
    const isSeated = player !== null && seatOf(room, player) !== null;
    const hasChat = isSeated && match === undefined;
    const hasRounds = isSeated || !gameOf(room, games).hidesRounds?.(room.options);
    const logged = { ...room.logged, chat: hasChat ? room.logged.chat : 0 };
    const unseen = (log: LogName): number =>
      Math.max(0, Math.min(LOG_LENGTH, logged[log] - ((since?.sitting === room.sitting && since[log]) || 0)));
    const entries = unseen("rounds") + unseen("matches") + unseen("chat");
    if (!caller.client.requests.take(Math.floor(entries / ENTRIES_PER_REQUEST)))
      return caller.reply(refuse("too_fast"));
    const readUnseen = (log: LogName): Promise<string[]> | string[] =>
      unseen(log) > 0 ? store.readLog(code, log, unseen(log)) : [];
    const [rounds, matches, chat] = await Promise.all([
      readUnseen("rounds"),
      readUnseen("matches"),
      readUnseen("chat"),
    ]);

    // The logs belong with a view only if no other node added to them meanwhile.
    const latest = await stored.readAgain();
    if (latest?.sitting !== room.sitting || JSON.stringify(latest.logged) !== JSON.stringify(room.logged)) {
      return caller.reply(refuse("room_changed"));
    }
    const page = since ? firstPage(rounds, chat) : { rounds, chat };
    const next = {
      sitting: room.sitting,
      rounds: logged.rounds - rounds.length + page.rounds.length,
      chat: logged.chat - chat.length + page.chat.length,
      matches: logged.matches,
    };
    caller.reply({
      ok: true,
      ...(since && { next }),
      rounds: (hasRounds ? page.rounds : [])
        .flatMap((text) => fromJson(roundSchema, text) ?? [])
        .filter((past) =>
          match === undefined ? (past.game ?? room.format1Game) === room.game : past.match === match,
        )
        .map((past) => ({ match: past.match, round: past.round })),
      matches: matches.flatMap((text) => fromJson(matchSchema, text) ?? []),
      chat: page.chat.flatMap((text) => fromJson(chatSchema, text) ?? []),
      room: followers.view(latest, player),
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
