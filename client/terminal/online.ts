import { setTimeout as delay } from "node:timers/promises";
import { Failure } from "../../shared/failure.ts";
import type { RoomView } from "../../shared/protocol/views.ts";
import { plainLine } from "../../shared/text.ts";
import { type Connection, connect, type NewRoom } from "../connection.ts";
import { formatLink, parseLink, type RoomLink } from "../links.ts";
import { hasCrowd, isMember } from "../roles.ts";
import { reportDelays } from "./commentary.ts";
import { isOneTry } from "./games/registry.ts";
import { playRoom } from "./play-room.ts";
import { facesBot, hasFreeSeat } from "./players.ts";
import type { Screen } from "./screen.ts";
import { SeatFile } from "./seat-file.ts";
import { accepted, inviteLines, unreachable, withScheme } from "./site.ts";
import { toned } from "./text.ts";
import { until } from "./until.ts";

/** Long enough to give up on a WebSocket and connect by polling. */
const CONNECT_WITHIN_MS = 6_000;

/** A room on a server, and how to get into it. */
interface Destination {
  origin: string;
  seatFile?: SeatFile;
  token?: string;
  enter(connection: Connection): Promise<RoomView>;
}

/** Opens a room, unless the same command has left a seat in one that is worth going back to. */
export function playOnline(
  screen: Screen,
  origin: string,
  command: unknown,
  describe: () => Promise<NewRoom>,
): Promise<void> {
  const enter = async (connection: Connection): Promise<RoomView> => {
    await until(connection, ({ pending }) => pending.length === 0);
    const { room, gone } = connection.state;
    if (room && isMember(room) && !gone) {
      if (room.status !== "finished" || isOneTry(room) || !(facesBot(room) || hasFreeSeat(room))) {
        screen.say(toned("news", `You are back in your ${placeIn(room)} in room ${room.code}.`));
        return room;
      }
      await connection.leave();
    }
    return accepted(await connection.create(await describe())).room;
  };
  return goOnline(screen, { origin, seatFile: new SeatFile(["play", origin, command]), enter });
}

export function join(screen: Screen, address: string, name: string | undefined): Promise<void> {
  const link = readLink(address);
  const { origin, code, key, token } = link;
  if (link.watch) return watch(screen, address);
  if (token) return goOnline(screen, { origin, token, enter: (connection) => resume(connection, code) });

  const enter = async (connection: Connection): Promise<RoomView> => {
    const reply = await connection.join(code, { name, key });
    if (reply.ok || reply.error.code !== "room_full") return accepted(reply).room;
    const { room } = accepted(await connection.watch(code));
    if (room.line) return accepted(await connection.queue(code, { name, key })).room;
    if (hasCrowd(room)) return room;
    throw new Failure(
      `Both seats are taken, but you can watch with: parlour watch ${formatLink({ origin, code })}`,
    );
  };
  return goOnline(screen, { origin, seatFile: new SeatFile(["join", origin, code, name]), enter });
}

export function watch(screen: Screen, address: string): Promise<void> {
  const { origin, code } = readLink(address);
  const enter = async (connection: Connection): Promise<RoomView> =>
    accepted(await connection.watch(code, { spectate: true })).room;
  return goOnline(screen, { origin, enter });
}

async function resume(connection: Connection, code: string): Promise<RoomView> {
  const { room } = accepted(await connection.watch(code));
  if (!isMember(room)) throw new Failure("The seat that this link carried has been given up.");
  return room;
}

function placeIn({ you }: RoomView): string {
  return you === null ? "place" : "seat";
}

function readLink(address: string): RoomLink {
  const link = parseLink(withScheme(address));
  if (!link)
    throw new Failure("That is not a link to a room, which looks like http://localhost:3000/r/K7QM3X.");
  return link;
}

async function goOnline(screen: Screen, destination: Destination): Promise<void> {
  const { origin, seatFile, token } = destination;
  const connection = connect(origin, { keeper: seatFile, token });
  let keepsSeat = true;
  try {
    const room = await Promise.race([reach(connection, screen, destination), screen.stopped]);
    if (!room) return;
    keepsSeat = await playRoom(connection, screen, room, (now) => inviteLines(origin, now));
    const left = connection.state.room ?? room;
    if (left.status === "finished" && isOneTry(left)) screen.say("Come back tomorrow for another.");
    else if (keepsSeat && (token || seatFile?.isSaved))
      screen.say(`Your ${placeIn(left)} is kept. Run the same command to get it back.`);
  } catch (error) {
    // A server that is out of reach may still hold the seat. One that has refused us does not.
    keepsSeat = connection.state.status !== "online";
    throw error;
  } finally {
    connection.close();
    if (keepsSeat) seatFile?.release();
    else seatFile?.remove();
  }
}

async function reach(
  connection: Connection,
  screen: Screen,
  { origin, enter }: Destination,
): Promise<RoomView> {
  const answered = until(connection, ({ status }) => status !== "connecting");
  await Promise.race([answered, delay(CONNECT_WITHIN_MS, undefined, { ref: false })]);
  const { status, refusal } = connection.state;
  if (status !== "online") throw refusal ? new Failure(plainLine(refusal.message)) : unreachable(origin);
  reportDelays(connection, screen);
  return enter(connection);
}
