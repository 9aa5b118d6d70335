import type { Answers } from "../../shared/protocol/events.ts";
import type { RequestName, Requests } from "../../shared/protocol/requests.ts";
import type { AnyRoomView } from "../../shared/protocol/views.ts";
import type { Room } from "../../shared/room/room.ts";
import { Changes } from "./changes.ts";
import type { Caller, Client } from "./client.ts";
import { readHistory } from "./history.ts";
import { Lobby } from "./lobby.ts";
import { OpenRooms } from "./open-rooms.ts";
import { Opener } from "./opener.ts";
import { suggest, watch } from "./queries.ts";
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
  handlers: Handlers<Extract<RequestName, `${"room" | "lobby"}:${string}`>>;
  /** The room as the store has it, if there is one. */
  find(code: string): Promise<Room | undefined>;
  /** The same, as a spectator would see it. */
  view(code: string): Promise<AnyRoomView | undefined>;
  /** The room as its followers here last saw it. Unlike `find`, this waits for nothing. */
  lastShown(code: string): Room | undefined;
  /** Has the room of this origin, if there is one, take in a change to its supplies. */
  revise(origin: string): Promise<void>;
  countOpen(): number;
  /** Stops a client following one room whose seat it gave up. Tells whether it had any. */
  unfollowLeftRoom(client: Client): boolean;
  disconnected(client: Client): void;
  /** Starts waking rooms. */
  start(): void;
  stop(): Promise<void>;
}

export function createRooms(resources: Resources): Rooms {
  const scheduler = new Scheduler(resources, {
    checkClock: (): void => rooms.checkClock(),
    wake: (code): Promise<void> => rooms.wake(code),
  });
  const rooms = new OpenRooms(resources, scheduler, (open): Promise<void> => changes.wake(open));
  const changes = new Changes(resources, rooms);
  const lobby = new Lobby(resources, rooms);
  const opener = new Opener(resources, rooms, changes, lobby);
  const voting = new Voting(resources, rooms);
  const reactions = new Reactions(resources, rooms);

  return {
    handlers: {
      "room:create": (caller, request) => opener.create(caller, request),
      "room:pair": (caller, request) => opener.pair(caller, request),
      "room:join": (caller, request) => changes.command(caller, { name: "room:join", request }),
      "room:move": (caller, request) => changes.command(caller, { name: "room:move", request }),
      "room:rematch": (caller, request) => changes.command(caller, { name: "room:rematch", request }),
      "room:resign": (caller, request) => changes.command(caller, { name: "room:resign", request }),
      "room:claim": (caller, request) => changes.command(caller, { name: "room:claim", request }),
      "room:leave": (caller, request) => changes.command(caller, { name: "room:leave", request }),
      "room:add-bot": (caller, request) => changes.command(caller, { name: "room:add-bot", request }),
      "room:configure": (caller, request) => changes.command(caller, { name: "room:configure", request }),
      "room:chat": (caller, request) => changes.command(caller, { name: "room:chat", request }),
      "room:remove": (caller, request) => changes.command(caller, { name: "room:remove", request }),
      "room:propose": (caller, request) => changes.command(caller, { name: "room:propose", request }),
      "room:accept": (caller, request) => changes.command(caller, { name: "room:accept", request }),
      "room:queue": (caller, request) => changes.command(caller, { name: "room:queue", request }),
      "room:finish": (caller, request) => changes.command(caller, { name: "room:finish", request }),
      "room:add-crowd": (caller, request) => changes.command(caller, { name: "room:add-crowd", request }),
      "room:close-vote": (caller, request) => changes.command(caller, { name: "room:close-vote", request }),
      "room:vote": (caller, request) => voting.vote(caller, request),
      "room:watch": (caller, request) => watch(rooms, caller, request),
      "room:unwatch": async ({ client, reply }, { room }) => {
        if (client.rooms.has(room)) rooms.unfollow(client, room);
        reply({ ok: true });
      },
      "room:history": (caller, request) => readHistory(rooms, resources.store, caller, request),
      "room:react": (caller, request) => reactions.react(caller, request),
      "room:suggest": (caller, request) => suggest(rooms, resources.suppliers, caller, request),
      "lobby:watch": (caller) => lobby.watch(caller),
    },
    find: (code) => rooms.find(code),
    view: (code) =>
      rooms.run(code, async ({ stored, followers }) => {
        const room = await stored.read();
        return room && followers.view(room, null);
      }),
    lastShown: (code) => rooms.followersOf(code)?.room ?? undefined,
    revise: (origin) => opener.revise(origin),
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
