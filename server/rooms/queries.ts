import type { Answers } from "../../shared/protocol/events.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Requests } from "../../shared/protocol/requests.ts";
import { findMember, seatOf } from "../../shared/room/room.ts";
import { LIMITS } from "../limits.ts";
import type { Caller } from "./client.ts";
import type { OpenRooms } from "./open-rooms.ts";
import type { Suppliers } from "./supplier.ts";

/** Makes the caller a follower of the room. */
export function watch(
  rooms: OpenRooms,
  caller: Caller,
  { room: code, spectate, glance, screen }: Requests["room:watch"],
): Promise<void> {
  return rooms.read(code, caller, async (room, { followers }) => {
    const role = screen ? "screen" : spectate ? "spectator" : glance ? "glance" : "person";
    const belongs = role === "person" && findMember(room, caller.client.player);
    if (!belongs && followers.size >= LIMITS.followersPerRoom)
      return caller.reply(refuse("too_many_spectators"));
    if (room.vote) await followers.readBallots(room.vote.id);
    followers.add(caller.client, role);
    followers.answer(room, caller, role);
  });
}

/** Asks the supplier of the room's game for something that a player could play. */
export function suggest(
  rooms: OpenRooms,
  suppliers: Suppliers,
  caller: Caller<Answers["room:suggest"]>,
  { room: code }: Requests["room:suggest"],
): Promise<void> {
  return rooms.read(code, caller, async (room) => {
    if (seatOf(room, caller.client.player) === null) return caller.reply(refuse("not_seated"));
    const entry =
      (await suppliers.get(room.game)?.suggest?.(room.options, room.isPublic)) ?? refuse("no_suggestions");
    caller.reply(entry instanceof Refusal ? entry : { ok: true, ...entry });
  });
}
