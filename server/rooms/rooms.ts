import { nanoid } from "nanoid";
import type { Answers } from "../../shared/protocol/events.ts";
import type { MyRoom } from "../../shared/protocol/player.ts";
import { Refusal } from "../../shared/protocol/refusal.ts";
import type { RequestName, Requests } from "../../shared/protocol/requests.ts";
import type { AnyRoomView } from "../../shared/protocol/views.ts";
import { lifeMs } from "../../shared/room/absence.ts";
import { changeTo } from "../../shared/room/change.ts";
import type { Command, RoomCommandName } from "../../shared/room/commands.ts";
import { ALL_PRESENT } from "../../shared/room/context.ts";
import { withoutTraceOf } from "../../shared/room/leaving.ts";
import { wasTold } from "../../shared/room/notices.ts";
import type { Notice, Room } from "../../shared/room/room.ts";
import { findMember } from "../../shared/room/room.ts";
import { wakeAt } from "../../shared/room/timers.ts";
import { viewOf, waitsFor } from "../../shared/room/view.ts";
import { runCommand } from "./changes.ts";
import type { Caller, Client } from "./client.ts";
import { NewerRoom, readRoom, UnreadableRoom } from "./document.ts";
import { readHistory } from "./history.ts";
import { Lobby } from "./lobby.ts";
import { OpenRooms } from "./open-rooms.ts";
import { Opener } from "./opener.ts";
import { Pairing } from "./pairing.ts";
import { Reactions } from "./reactions.ts";
import type { Resources } from "./resources.ts";
import { Scheduler } from "./scheduler.ts";
import { Voting } from "./voting.ts";

type CallerOf<Name extends RequestName> = Caller<Answers<AnyRoomView, unknown>[Name]>;

/** Each replies once, or rejects when the outcome is unknown. */
export type Handlers<Names extends RequestName = RequestName> = {
  [Name in Names]: (caller: CallerOf<Name>, request: Requests[Name]) => Promise<void>;
};

/** All that the rest of the server may do with one node's rooms. */
export interface Rooms {
  handlers: Handlers<Exclude<RequestName, "room:suggest" | "word:check">>;
  /** The room as the store has it, if there is one. */
  find(code: string): Promise<Room | undefined>;
  /** The same, as a spectator would see it. */
  view(code: string): Promise<AnyRoomView | undefined>;
  /** This node's copy of the room, if it is open. Unlike `find`, this waits for nothing. */
  lastShown(code: string): Room | undefined;
  /** The room as one of its members would see it, without opening it. Undefined if they have no place there, or it cannot be read. */
  glance(code: string, id: string): Promise<MyRoom<AnyRoomView> | undefined>;
  /** Gives up any place that a player has, as their own `room:leave` would, and takes their name out of the room. */
  forget(code: string, id: string): Promise<void>;
  /** Whether the player of a notice is still away, and has done nothing in the room since. */
  isUnread(code: string, notice: Notice): Promise<boolean>;
  /** Shows a client the seats that its new ids have. */
  reidentify(client: Client): void;
  /** Has the room of this alias, if there is one, take in a change to its supplies. */
  revise(alias: string): Promise<void>;
  countOpen(): number;
  /** Stops a client following one room whose seat it gave up. Tells whether it had any. */
  unfollowLeftRoom(client: Client): boolean;
  disconnected(client: Client): void;
  /** Starts waking rooms. */
  start(): void;
  stop(): Promise<void>;
}

export function createRooms(resources: Resources): Rooms {
  const rooms = new OpenRooms(resources, (room): void => scheduler.expect(wakeAt(room)));
  const scheduler = new Scheduler(resources, (code) => rooms.wake(code));
  const lobby = new Lobby(resources, rooms);
  const opener = new Opener(resources, rooms);
  const pairing = new Pairing(resources, rooms, lobby, opener);
  const voting = new Voting(resources, rooms);
  const reactions = new Reactions(resources, rooms);
  const command =
    (name: RoomCommandName) =>
    (caller: Caller, request: Command["request"]): Promise<void> =>
      rooms.run(request.room, async (open) => {
        const refusal = await runCommand(open, caller, { name, request }, resources);
        if (refusal) caller.reply(refusal);
      });

  return {
    handlers: {
      async "room:create"(caller, request) {
        const refusal = await opener.open(caller, request);
        if (refusal) caller.reply(refusal);
      },
      "room:pair": (caller, request) => pairing.pair(caller, request),
      "room:join": command("room:join"),
      "room:move": command("room:move"),
      "room:rematch": command("room:rematch"),
      "room:resign": command("room:resign"),
      "room:claim": command("room:claim"),
      "room:call-off": command("room:call-off"),
      "room:leave": command("room:leave"),
      "room:add-bot": command("room:add-bot"),
      "room:configure": command("room:configure"),
      "room:chat": command("room:chat"),
      "room:remove": command("room:remove"),
      "room:propose": command("room:propose"),
      "room:accept": command("room:accept"),
      "room:queue": command("room:queue"),
      "room:finish": command("room:finish"),
      "room:take-over": command("room:take-over"),
      "room:add-crowd": command("room:add-crowd"),
      "room:close-vote": command("room:close-vote"),
      "room:vote": (caller, request) => voting.vote(caller, request),
      "room:watch": (caller, { room, screen, spectate, glance }) =>
        rooms.watch(caller, room, screen ? "screen" : spectate ? "spectator" : glance ? "glance" : "person"),
      "room:unwatch": async ({ client, reply }, { room }) => {
        if (client.rooms.has(room)) rooms.unfollow(client, room);
        reply({ ok: true });
      },
      "room:history": (caller, request) => readHistory(rooms, resources, caller, request),
      "room:react": (caller, request) => reactions.react(caller, request),
      "lobby:watch": (caller) => lobby.watch(caller),
    },
    find: (code) => rooms.find(code),
    view: (code) =>
      rooms.run(code, async ({ stored, followers }) => {
        const room = await stored.read();
        return room && followers.view(room, null);
      }),
    lastShown: (code) => rooms.get(code)?.stored.copy ?? undefined,
    glance: (code, id) => glance(code, id, resources).catch(unlessUnreadable),
    isUnread: (code, notice) =>
      rooms.run(code, async ({ stored, followers }) => {
        const room = await stored.read();
        return !!room && wasTold(room, notice) && !followers.audience.presence(room).isPresent(notice.player);
      }),
    async forget(code, id) {
      const client = {
        id,
        device: id,
        player: id,
        ids: [id],
        address: "",
        rooms: new Set<string>(),
        requests: { take: () => true },
        connected: false,
      } as const;
      const leaving = { name: "room:leave", request: { id: nanoid(), room: code } } as const;
      const forgetting = rooms.run(code, async (open) => {
        await runCommand(open, { client, reply() {} }, leaving, resources);
        const outcome = await open.stored.change(async (room) => changeTo(withoutTraceOf(room, id)));
        if (!(outcome instanceof Refusal)) open.followers.show(outcome.room);
      });
      await forgetting.catch(unlessUnreadable);
    },
    reidentify(client) {
      for (const code of [...client.rooms]) rooms.get(code)?.followers.reidentify(client);
    },
    revise: (alias) => opener.revise(alias),
    countOpen: () => rooms.size,
    unfollowLeftRoom: (client) => rooms.unfollowLeftRoom(client),
    disconnected(client) {
      client.connected = false;
      lobby.unwatch(client);
      for (const code of client.rooms) rooms.unfollow(client, code);
    },
    start: () => scheduler.start(),
    stop() {
      rooms.stop();
      return scheduler.stop();
    },
  };
}

async function glance(
  code: string,
  id: string,
  { store, games, clock }: Resources,
): Promise<MyRoom<AnyRoomView> | undefined> {
  const document = await store.load(code);
  const [room, now] = [document === null ? undefined : readRoom(code, document, games), clock.now()];
  if (!room || room.expiresAt <= now || !findMember(room, id)) return undefined;
  const view = viewOf(room, id, { games, presence: ALL_PRESENT, now });
  return {
    code,
    game: room.game,
    yourMove: waitsFor(room, id, games),
    playedAt: room.expiresAt - lifeMs(room),
    room: view,
  };
}

function unlessUnreadable(error: unknown): undefined {
  if (error instanceof UnreadableRoom || error instanceof NewerRoom) return undefined;
  throw error;
}
