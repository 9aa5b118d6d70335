import { z } from "zod";
import type { Answers } from "../../shared/protocol/events.ts";
import type { Requests } from "../../shared/protocol/requests.ts";
import type { AnyRoomView } from "../../shared/protocol/views.ts";
import { Refusal } from "../../shared/refusal.ts";
import { NOT_SEATED } from "../../shared/room/commands.ts";
import { seatOf } from "../../shared/room/room.ts";
import { seatSchema } from "../../shared/schemas.ts";
import { NO_SUGGESTIONS } from "../games/supplier.ts";
import { LIMITS } from "../limits.ts";
import { fromJson } from "../store/json.ts";
import type { LogName } from "../store/store.ts";
import type { Caller } from "./client.ts";
import { firstPage } from "./history-page.ts";
import type { Node } from "./node.ts";
import type { RoomService } from "./service.ts";

type Answer = Answers<AnyRoomView, unknown>;

const roundSchema = z.object({ match: z.int(), round: z.unknown() });
const chatSchema = z.object({ seat: seatSchema, text: z.string() });

/** The requests about a room that leave it as it is. */
export class Queries {
  readonly #node: Node;
  readonly #service: RoomService;

  constructor(node: Node, service: RoomService) {
    this.#node = node;
    this.#service = service;
  }

  history(
    caller: Caller<Answer["room:history"]>,
    { room: code, spectate, since }: Requests["room:history"],
  ): Promise<void> {
    const { store, peers } = this.#node;
    return this.#service.read(code, caller, async (room, open) => {
      const viewer = spectate ? null : seatOf(room, caller.client.player);
      const logged = { rounds: room.logged.rounds, chat: viewer === null ? 0 : room.logged.chat };
      const readUnseen = (log: LogName): Promise<string[]> | string[] => {
        const count = logged[log] - (since?.sitting === room.sitting ? since[log] : 0);
        return count > 0 ? store.readLog(code, log, count) : [];
      };
      const [rounds, chat] = await Promise.all([readUnseen("rounds"), readUnseen("chat")]);
      // The logs belong with this view only if no other node added to them meanwhile.
      if (peers.exist) await open.load();
      if (
        open.room?.sitting !== room.sitting ||
        JSON.stringify(open.room.logged) !== JSON.stringify(room.logged)
      ) {
        return caller.reply(new Refusal("unavailable", "The room changed just then. Ask again."));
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
        room: open.view(open.room, spectate ? null : seatOf(open.room, caller.client.player)),
      });
    });
  }

  react(caller: Caller<object>, { room: code, reaction }: Requests["room:react"]): Promise<void> {
    const { clock, peers } = this.#node;
    return this.#service.read(code, caller, async (room, open) => {
      const seat = open.audience.viewerOf(caller.client, room);
      if (seat === null) {
        if (room.muted) return caller.reply(new Refusal("not_allowed", "The host has muted the spectators."));
        const second = Math.floor(clock.now() / 1_000);
        open.reactions = { second, count: second === open.reactions.second ? open.reactions.count + 1 : 1 };
        if (open.reactions.count > LIMITS.spectatorReactionsPerSecond) {
          return caller.reply(
            new Refusal("rate_limited", "The crowd is loud just now. Try again in a moment."),
          );
        }
      }
      const event = { room: code, seat, reaction };
      await peers.react(event);
      caller.reply({ ok: true });
      this.#service.rooms.reacted(event);
    });
  }

  suggest(caller: Caller<Answer["room:suggest"]>, { room: code }: Requests["room:suggest"]): Promise<void> {
    const { suppliers } = this.#node;
    return this.#service.read(code, caller, async (room) => {
      if (seatOf(room, caller.client.player) === null) return caller.reply(NOT_SEATED);
      const entry =
        (await suppliers.get(room.game)?.suggest?.(room.options, room.isPublic)) ?? NO_SUGGESTIONS;
      caller.reply(entry instanceof Refusal ? entry : { ok: true, ...entry });
    });
  }
}
