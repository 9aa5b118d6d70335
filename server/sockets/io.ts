import { Server, type Socket } from "socket.io";
import { Decoder } from "socket.io-parser";
import { z } from "zod";
import { MAX_MESSAGE_BYTES } from "../../shared/protocol/events.ts";
import { TOKEN_PATTERN } from "../../shared/protocol/identifiers.ts";
import type { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { Counts } from "../counts.ts";
import type { Visitors } from "../http/visitors.ts";
import { LIMITS, type Quotas } from "../limits.ts";
import type { Metrics } from "../metrics.ts";
import { Allowance } from "../quota.ts";
import type { Client, Sender } from "../rooms/client.ts";
import { digest } from "../secrets.ts";
import { JsonEncoder } from "./json-encoder.ts";

/** Together under 20 s, the longest that a silent loss may go unnoticed. Pings are most of an idle server's work. */
const PING_MS = { interval: 14_000, timeout: 5_000 };

/** How long a connection may go without presenting a token. */
const HANDSHAKE_MS = 10_000;

const authSchema = z.object({ token: z.string().regex(TOKEN_PATTERN) });

/** What arrives is untyped until the gateway has checked it, and what leaves is typed by `Sender`. */
type Untyped = Record<string, (...args: unknown[]) => void>;
export type Io = Server<Untyped, Untyped, Untyped, { client: Client }>;

/** A socket.io server that lets in only well-formed tokens, from its own page or from no page, within the limits. */
export function createIo(visitors: Visitors, quotas: Quotas, metrics: Metrics | undefined): Io {
  const io: Io = new Server({
    serveClient: false,
    parser: { Encoder: JsonEncoder, Decoder },
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: PING_MS.interval,
    pingTimeout: PING_MS.timeout,
    connectTimeout: HANDSHAKE_MS,
    allowRequest(request, callback) {
      // JSONP polling is loaded by a script tag, which names no origin.
      if (visitors.isForeign(request) || /[?&]j=/.test(request.url ?? "")) {
        metrics?.refused("not_allowed");
        return callback(refuse("foreign_page").error.message, false);
      }
      const isAllowed = quotas.connects.of(visitors.addressOf(request)).take();
      if (!isAllowed) metrics?.refused("rate_limited");
      callback(isAllowed ? null : refuse("too_many_connections").error.message, isAllowed);
    },
  });

  /** By address and by player. */
  const socketsFrom = new Counts<string>();

  io.use((socket, next) => {
    const turnAway = ({ error }: Refusal): void => {
      metrics?.refused(error.code);
      next(Object.assign(new Error(error.message), { data: error }));
    };
    const auth = authSchema.safeParse(socket.handshake.auth);
    const address = visitors.addressOf(socket.request);
    if (!auth.success) return turnAway(refuse("bad_token"));
    const player = digest(auth.data.token);
    if (
      socketsFrom.count(address) >= quotas.socketsPerAddress ||
      socketsFrom.count(player) >= quotas.socketsPerPlayer
    )
      return turnAway(refuse("too_many_connections"));
    socket.data.client = {
      id: socket.id,
      player,
      address,
      rooms: new Set(),
      requests: new Allowance(quotas.requestsPerSocket),
      connected: true,
    };
    next();
  });

  io.on("connection", (socket) => {
    const { address, player } = socket.data.client;
    const count = (change: number): void => {
      socketsFrom.add(address, change);
      socketsFrom.add(player, change);
    };
    count(1);
    socket.on("disconnect", () => count(-1));
    dropIfNotReading(socket.conn);
  });
  return io;
}

/** socket.io has no back pressure: what a client does not read would pile up here for ever. */
function dropIfNotReading(connection: Socket["conn"]): void {
  let backlogBytes = 0;
  connection.on("flush", () => {
    backlogBytes = 0;
  });
  connection.on("packetCreate", ({ data }: { data?: unknown }) => {
    backlogBytes += typeof data === "string" ? data.length : 0;
    if (backlogBytes > LIMITS.backlogBytes) connection.close(true);
  });
}

export function createSender(io: Io): Sender {
  return {
    send(clients, name, payload) {
      const event: string = name;
      const [first] = clients;
      // Sending to one socket directly is cheaper than a broadcast to it.
      if (clients.length > 1) io.to(clients.map(({ id }) => id)).emit(event, payload);
      else if (first) io.sockets.sockets.get(first.id)?.emit(event, payload);
    },
    drop: ({ id }) => io.sockets.sockets.get(id)?.conn.close(true),
  };
}
