import type { Answers } from "../../shared/protocol/events.ts";
import type { RequestName, Requests } from "../../shared/protocol/requests.ts";
import type { AnyRoomView } from "../../shared/protocol/views.ts";
import type { Refusal } from "../../shared/refusal.ts";
import type { Caller, Client } from "./client.ts";
import { Entrance } from "./entrance.ts";
import { Lobby } from "./lobby.ts";
import type { Node } from "./node.ts";
import { Queries } from "./queries.ts";
import { RoomService } from "./service.ts";

type CallerOf<Name extends RequestName> = Caller<Answers<AnyRoomView, unknown>[Name]>;

/** Each replies once, or rejects when the outcome is unknown. */
type Handlers = { [Name in RequestName]: (caller: CallerOf<Name>, request: Requests[Name]) => Promise<void> };

/** One node's rooms, as a transport sees them. */
export interface Rooms {
  service: RoomService;
  handlers: Handlers;
  disconnected(client: Client): void;
  stop(): Promise<void>;
}

/** `chargeRoom` counts a new room against the client that asked for it, or refuses. */
export function createRooms(node: Node, chargeRoom: (client: Client) => Promise<Refusal | undefined>): Rooms {
  const service = new RoomService(node);
  const lobby = new Lobby(node, service.rooms);
  const entrance = new Entrance(node, service, lobby);
  const queries = new Queries(node, service);

  const handlers: Handlers = {
    "room:create": (caller, request) => entrance.create(caller, request, () => chargeRoom(caller.client)),
    "room:pair": (caller, request) => entrance.pair(caller, request, () => chargeRoom(caller.client)),
    "room:join": (caller, request) => service.command(caller, { name: "room:join", request }),
    "room:move": (caller, request) => service.command(caller, { name: "room:move", request }),
    "room:rematch": (caller, request) => service.command(caller, { name: "room:rematch", request }),
    "room:resign": (caller, request) => service.command(caller, { name: "room:resign", request }),
    "room:claim": (caller, request) => service.command(caller, { name: "room:claim", request }),
    "room:leave": (caller, request) => service.command(caller, { name: "room:leave", request }),
    "room:add-bot": (caller, request) => service.command(caller, { name: "room:add-bot", request }),
    "room:configure": (caller, request) => service.command(caller, { name: "room:configure", request }),
    "room:chat": (caller, request) => service.command(caller, { name: "room:chat", request }),
    "room:watch": (caller, { room, spectate = false }) => service.watch(caller, room, spectate),
    "room:unwatch": async ({ client, reply }, { room }) => {
      if (client.rooms.has(room)) service.rooms.unfollow(client, room);
      reply({ ok: true });
    },
    "room:history": (caller, request) => queries.history(caller, request),
    "room:react": (caller, request) => queries.react(caller, request),
    "room:suggest": (caller, request) => queries.suggest(caller, request),
    "word:check": async ({ reply }, { word }) => reply({ ok: true, known: node.library.knows(word) }),
    "lobby:watch": (caller) => lobby.watch(caller),
  };

  return {
    service,
    handlers,
    disconnected(client) {
      client.connected = false;
      lobby.unwatch(client);
      for (const code of client.rooms) service.rooms.unfollow(client, code);
    },
    stop() {
      service.rooms.stop();
      return service.scheduler.stop();
    },
  };
}
