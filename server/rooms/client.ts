import type { Broadcasts, Reply } from "../../shared/protocol/events.ts";
import type { AnyRoomView } from "../../shared/protocol/views.ts";
import type { Allowance } from "../quota.ts";

/** One connection, as the rooms know it. */
export interface Client {
  readonly id: string;
  /** The digest of its token. */
  readonly device: string;
  /** The id of its player, who has one vote and one share of the limits. */
  readonly player: string;
  /** The ids that it may sit under. `idIn` tells which a room knows it by. */
  ids: readonly [string, ...string[]];
  /** What its limits are counted against. */
  readonly address: string;
  /** The codes of the rooms that it follows. */
  readonly rooms: Set<string>;
  /** A dear request takes more than one from it. */
  readonly requests: Pick<Allowance, "take">;
  connected: boolean;
}

/** A client with a request open. It is answered by a call, so that the answer keeps its place among its views. */
export interface Caller<Answer = { room: AnyRoomView }> {
  client: Client;
  reply(reply: Reply<Answer>): void;
}

type Events = Broadcasts<AnyRoomView>;

/** The way out to clients. */
export interface Sender {
  /** The payload is encoded once, however many clients get it. */
  send<Name extends keyof Events>(clients: Client[], name: Name, payload: Events[Name]): void;
  /** Cuts a connection, so that the client makes a new one. */
  drop(client: Client): void;
}
