import { io, type Socket } from "socket.io-client";
import { type Answers, type Broadcasts, MAX_MESSAGE_BYTES, type Reply } from "../shared/protocol/events.ts";
import type { RequestName } from "../shared/protocol/requests.ts";
import { Refusal } from "../shared/refusal.ts";

export type ConnectionStatus = "connecting" | "online" | "offline" | "closed";

type Emits = Record<RequestName, (payload: object, ack: (reply: never) => void) => void>;
type Listeners = { [Name in keyof Broadcasts]: (payload: Broadcasts[Name]) => void };

const ACK_TIMEOUT_MS = 8_000;
/** Longer than the server waits between pings. Without it, a poll that is never answered outlives `close`. */
const POLL_TIMEOUT_MS = 30_000;
const RECONNECT_MS = { first: 250, longest: 3_000 };

/** The server hangs up on a longer message, and sending it again would go on for ever. */
const MAX_PAYLOAD_BYTES = MAX_MESSAGE_BYTES - 64;

const TOO_LONG = new Refusal("invalid", "That is far too long to send.");
export const UNREACHABLE = new Refusal("unavailable", "The server cannot be reached just now.");

/** A socket that always reconnects, and whose every request gets exactly one reply. */
export class Wire {
  readonly socket: Socket<Listeners, Emits>;
  #redial: ReturnType<typeof setTimeout> | undefined;

  constructor(url: string, token: string, onStatus: (status: ConnectionStatus) => void, agent?: object) {
    this.socket = io(url, {
      auth: { token },
      forceNew: true,
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      transportOptions: agent ? { websocket: { agent }, polling: { agent } } : {},
      reconnectionDelay: RECONNECT_MS.first,
      reconnectionDelayMax: RECONNECT_MS.longest,
      timeout: ACK_TIMEOUT_MS,
      requestTimeout: POLL_TIMEOUT_MS,
    });
    const lost = (): void => {
      // socket.io gives up when the server itself turns it away, as it does to an address over its limit.
      if (!this.socket.active) this.#redial = setTimeout(() => this.socket.connect(), RECONNECT_MS.longest);
      onStatus("offline");
    };
    this.socket.on("connect", () => onStatus("online"));
    this.socket.on("connect_error", lost);
    this.socket.on("disconnect", () => {
      // After a sleep, socket.io holds a request back and would send it ahead of the watch that resumes the room.
      this.socket.sendBuffer = [];
      lost();
    });
  }

  /** The reply comes by callback, since a promise would let a later `room:state` overtake it. */
  request<Name extends RequestName>(
    name: Name,
    payload: object,
    onReply: (reply: Reply<Answers[Name]>) => void,
  ): void {
    const isTooLong = new TextEncoder().encode(JSON.stringify([name, payload])).length > MAX_PAYLOAD_BYTES;
    if (isTooLong || !this.socket.connected) {
      queueMicrotask(() => onReply(isTooLong ? TOO_LONG : UNREACHABLE));
      return;
    }
    const event: RequestName = name;
    this.socket
      .timeout(ACK_TIMEOUT_MS)
      .emit(event, payload, (error, reply) => onReply(error ? UNREACHABLE : reply));
  }

  close(): void {
    clearTimeout(this.#redial);
    this.socket.off();
    this.socket.disconnect();
  }
}
