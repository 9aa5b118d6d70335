import { io, type Socket } from "socket.io-client";
import { type Answers, type Broadcasts, MAX_MESSAGE_BYTES, type Reply } from "../shared/protocol/events.ts";
import type { Credentials } from "../shared/protocol/player.ts";
import { type Refusal, refuseConnection } from "../shared/protocol/refusal.ts";
import type { CommandName, RequestName, Requests } from "../shared/protocol/requests.ts";
import type { MatchOptions, Move } from "../shared/protocol/views.ts";
import { isRecord, isRefusalError, isString } from "./shapes.ts";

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

type ConnectionStatus = "connecting" | "online" | "offline" | "closed";

export interface WireState {
  status: ConnectionStatus;
  /** While offline: why the server turned the connection away, if it did. */
  refusal: Refusal["error"] | null;
}

type Emits = Record<RequestName, (payload: object, ack: (reply: never) => void) => void>;
type Listeners = { [Name in keyof Broadcasts]: (payload: Broadcasts[Name]) => void };

const ACK_TIMEOUT_MS = 8_000;
/** Longer than the server waits between pings. Without it, a poll that is never answered outlives `close`. */
const POLL_TIMEOUT_MS = 30_000;
/** The two ways to connect, and how long each may take. Polling moves up to a WebSocket if it can. */
const WEBSOCKET_FIRST = { transports: ["websocket", "polling"], timeout: 3_000 };
const POLLING_FIRST = { transports: ["polling", "websocket"], timeout: 8_000 };
const RECONNECT_MS = { first: 250, longest: 3_000 };

/** The server hangs up on a longer message, and sending it again would go on for ever. */
const MAX_PAYLOAD_BYTES = MAX_MESSAGE_BYTES - 64;

/** A socket that always reconnects, and whose every request gets exactly one reply. */
export class Wire {
  /** @internal */
  readonly socket: Socket<Listeners, Emits>;
  #redial: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string, auth: Credentials, onChange: (state: WireState) => void, agent?: object) {
    this.socket = io(url, {
      auth,
      forceNew: true,
      ...WEBSOCKET_FIRST,
      tryAllTransports: true,
      transportOptions: agent ? { websocket: { agent }, polling: { agent } } : {},
      reconnectionDelay: RECONNECT_MS.first,
      reconnectionDelayMax: RECONNECT_MS.longest,
      requestTimeout: POLL_TIMEOUT_MS,
    });
    const lost = (refusal: WireState["refusal"]): void => {
      // socket.io gives up when the server itself turns it away, as it does to an address over its limit.
      if (!this.socket.active) this.#redial = setTimeout(() => this.socket.connect(), RECONNECT_MS.longest);
      onChange({ status: "offline", refusal });
    };
    this.socket.on("connect", () => onChange({ status: "online", refusal: null }));
    this.socket.on("connect_error", (error) => {
      if (!this.#fallsBack(error)) lost(whyTurnedAway(error));
    });
    this.socket.on("disconnect", () => {
      // After a sleep, socket.io holds a request back and would send it ahead of the watch that resumes the room.
      this.socket.sendBuffer = [];
      lost(null);
    });
  }

  /** The reply comes by callback, since a promise would let a later `room:state` overtake it. */
  request<Name extends RequestName>(
    name: Name,
    payload: Payloads[Name],
    onReply: (reply: Reply<Answers[Name]>) => void,
  ): void {
    const isTooLong = new TextEncoder().encode(JSON.stringify([name, payload])).length > MAX_PAYLOAD_BYTES;
    if (isTooLong || !this.socket.connected) {
      queueMicrotask(() => onReply(refuseConnection(isTooLong ? "message_too_long" : "unreachable")));
      return;
    }
    const event: RequestName = name;
    this.socket
      .timeout(ACK_TIMEOUT_MS)
      .emit(event, payload, (error, reply) => onReply(error ? refuseConnection("unreachable") : reply));
  }

  close(): void {
    clearTimeout(this.#redial);
    this.socket.off();
    this.#abortHandshake();
    this.socket.disconnect();
  }

  /** socket.io falls back to polling on an error, but not when a proxy leaves the upgrade unanswered. */
  #fallsBack({ message }: Error): boolean {
    const manager = this.socket.io;
    const isUnanswered = message === "timeout" && manager.engine.transport.name === "websocket";
    const { transports, timeout } = isUnanswered ? POLLING_FIRST : WEBSOCKET_FIRST;
    if (message === "timeout") this.#abortHandshake();
    manager.opts.transports = transports;
    manager.timeout(timeout);
    return isUnanswered;
  }

  /** socket.io would wait for an answer before closing, and so keep the attempt open for ever. */
  #abortHandshake(): void {
    const { engine } = this.socket.io;
    if (engine.readyState === "opening") engine.transport.close();
  }
}

/** A refused token or socket comes as `data`. A refused handshake is the 403 that polling was answered with. */
function whyTurnedAway(error: unknown): WireState["refusal"] {
  if (!isRecord(error)) return null;
  if (isRefusalError(error.data)) return error.data;
  if (error.description !== 403 || !isRecord(error.context)) return null;
  try {
    const body: unknown = JSON.parse(String(error.context.responseText));
    if (!isRecord(body) || !isString(body.message)) return null;
    // A refused handshake can carry only a message.
    const { error: tooMany } = refuseConnection("too_many_connections");
    return body.message === tooMany.message ? tooMany : refuseConnection("foreign_page").error;
  } catch {
    return null;
  }
}
