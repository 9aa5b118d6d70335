import { Server, type Socket } from "socket.io";
import { Decoder, Encoder, type Packet, PacketType } from "socket.io-parser";
import { z } from "zod";
import { MAX_MESSAGE_BYTES } from "../../shared/protocol/events.ts";
import { TOKEN_PATTERN } from "../../shared/protocol/identifiers.ts";
import type { Refusal } from "../../shared/protocol/refusal.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import type { Visitor, Visitors } from "../http/visitors.ts";
import { LIMITS, type Quotas } from "../limits.ts";
import type { Metrics } from "../metrics.ts";
import { idsOf, type Players } from "../players/players.ts";
import { Allowance } from "../quota.ts";
import type { Client, Sender } from "../rooms/client.ts";
import { SocketLimits } from "./socket-limits.ts";

/** Together under 20 s, the longest that a silent loss may go unnoticed. Pings are most of an idle server's work. */
const PING_MS = { interval: 14_000, timeout: 5_000 };

/** How long a connection may go without presenting a token. */
const HANDSHAKE_MS = 10_000;

const authSchema = z.object({
  token: z.string().regex(TOKEN_PATTERN),
  browser: z.boolean().optional(),
  as: z.string().max(64).optional(),
});

/** What arrives is untyped until the gateway has checked it, and what leaves is typed by `Sender`. */
type Untyped = Record<string, (...args: unknown[]) => void>;
export type Io = Server<Untyped, Untyped, Untyped, SocketData>;

export interface SocketData {
  client: Client;
  visitor: Visitor;
}

/** Writes the same packets as socket.io's own encoder, without searching each for binary data. Parlour sends none. */
class JsonEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const { type, nsp, id = "", data } = packet;
    const isMessage = nsp === "/" && (type === PacketType.EVENT || type === PacketType.ACK);
    return isMessage ? [`${type}${id}${JSON.stringify(data)}`] : super.encode(packet);
  }
}

/** A socket.io server that lets in only well-formed tokens, from its own page or from no page, within the limits. */
export function createIo(
  visitors: Visitors,
  quotas: Quotas,
  players: Players,
  metrics: Metrics | undefined,
): Io {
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
      const isAllowed = quotas.handshakes.of(visitors.addressOf(request)).take();
      if (!isAllowed) metrics?.refused("rate_limited");
      callback(isAllowed ? null : refuse("too_many_connections").error.message, isAllowed);
    },
  });

  const sockets = new SocketLimits(quotas, players);
  io.use(async (socket, next) => {
    const turnAway = ({ error }: Refusal): void => {
      metrics?.refused(error.code);
      next(Object.assign(new Error(error.message), { data: error }));
    };
    const auth = authSchema.safeParse(socket.handshake.auth);
    if (!auth.success) return turnAway(refuse("bad_token"));
    const visitor = visitors.askerOf(socket.request, auth.data);
    const isAllowed = await sockets.take(visitor).catch(() => false);
    if (!isAllowed) return turnAway(refuse("too_many_connections"));
    const { address, device = "", as } = visitor;
    const player = await players.identify(device).catch(() => undefined);
    // A socket that has closed meanwhile gets no event, so its count ends here. One that connects, which it does in
    // the same tick, is counted again below.
    process.nextTick(() => sockets.count(visitor, -1));
    if (!player) return turnAway(refuse("server_fault"));
    socket.data.visitor = visitor;
    socket.data.client = {
      id: socket.id,
      device,
      player: player.id,
      ids: idsOf(player, as),
      address,
      rooms: new Set(),
      requests: new Allowance(quotas.requestsPerSocket),
      connected: true,
    };
    next();
  });

  io.on("connection", (socket) => {
    const { visitor } = socket.data;
    sockets.count(visitor, 1);
    socket.on("disconnect", () => sockets.count(visitor, -1));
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
