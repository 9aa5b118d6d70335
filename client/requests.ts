import type { CommandName, Requests } from "../shared/protocol/requests.ts";
import type { MatchOptions, Move } from "../shared/protocol/views.ts";

/** The server leaves these fields to the room's game. Clients know the shipped games' types. */
interface GameFields {
  move: Move;
  options: MatchOptions | undefined;
}

type WithGameFields<Fields> = {
  [Field in keyof Fields]: Field extends keyof GameFields ? GameFields[Field] : Fields[Field];
};

/** What a client sends with each request. */
export type Payloads = { [Name in keyof Requests]: WithGameFields<Requests[Name]> };

/** What is left for a request's caller to say, once the connection has filled in its part. */
export type Details<Name extends keyof Payloads> = Omit<Payloads[Name], "id" | "room" | "turn">;

type RepeatableName = CommandName | "room:watch";

/** A request that is answered with a room, and that is safe to send twice. */
export type Pending = { [Name in RepeatableName]: { name: Name; payload: Payloads[Name] } }[RepeatableName];
