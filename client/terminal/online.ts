import { setTimeout as delay } from "node:timers/promises";
import { nanoid } from "nanoid";
import { Failure } from "../../shared/failure.ts";
import type { RoomView } from "../../shared/protocol/views.ts";
import { plainLine } from "../../shared/text.ts";
import { type Connection, connect, type NewRoom } from "../connection.ts";
import { formatLink, parseLink, type RoomLink } from "../links.ts";
import { playerAt } from "../player.ts";
import { hasCrowd, isMember } from "../roles.ts";
import { reportDelays } from "./commentary.ts";
import { until } from "./dialogue.ts";
import { isOneTry } from "./games/registry.ts";
import { playRoom } from "./play-room.ts";
import { hasFreeSeat, playsBot } from "./players.ts";
import type { Screen } from "./screen.ts";
import { deviceToken, isInRoomElsewhere, SeatFile } from "./seat-file.ts";
import { accepted, inviteLines, originOf, unreachable, withScheme } from "./site.ts";
import { toned } from "./text.ts";

/** Long enough to give up on a WebSocket and connect by polling. */
const CONNECT_WITHIN_MS = 6_000;

/** A room on a server, and how to get into it. */
interface Destination {
  origin: string;
  seatFile?: SeatFile;
  /** Who plays, unless the seat file names someone. */
  token: string;
  /** The link carries the token, so it leads back to the seat without a file. */
  isInLink?: boolean;
  /** Resolves with undefined to leave the saved seat as it is, and start again without it. */
  enter(connection: Connection): Promise<RoomView | undefined>;
}

/** Opens a room, unless the same command has left a seat in one that is worth going back to. */
export function playOnline(
  screen: Screen,
  origin: string,
  command: unknown,
  describe: () => Promise<NewRoom>,
): Promise<void> {
  const enter = async (connection: Connection): Promise<RoomView | undefined> => {
    await until(connection, ({ pending }) => pending.length === 0);
    const { room, gone } = connection.state;
    // The server may be on the wrong data folder today, so a new room must not overwrite this seat.
    if (gone) return undefined;
    if (room && isMember(room)) {
      if (room.status !== "finished" || isOneTry(room) || !(playsBot(room) || hasFreeSeat(room))) {
        screen.say(toned("news", `You are back in your ${placeIn(room)} in room ${room.code}.`));
        return room;
      }
      await connection.leave();
    }
    const asked = await describe();
    return accepted(
      await connection.create({ ...asked, name: asked.name ?? (await savedName(origin, connection)) }),
    ).room;
  };
  return goOnline(screen, {
    origin,
    token: deviceToken(origin),
    seatFile: new SeatFile(["play", origin, command]),
    enter,
  });
}

/** `was` is an address that the same server had before. */
export function join(screen: Screen, address: string, flags: { name?: string; was?: string }): Promise<void> {
  const link = readLink(address);
  const { origin, code, key, token } = link;
  if (link.watch) return watch(screen, address);
  if (token)
    return goOnline(screen, {
      origin,
      token,
      isInLink: true,
      enter: (connection) => resume(connection, code),
    });

  const enter = async (connection: Connection): Promise<RoomView> => {
    const name = flags.name ?? (await savedName(origin, connection));
    const reply = await connection.join(code, { name, key });
    if (reply.ok || reply.error.code !== "room_full") return accepted(reply).room;
    const { room } = accepted(await connection.watch(code));
    if (room.line) return accepted(await connection.queue(code, { name, key })).room;
    if (hasCrowd(room)) return room;
    throw new Failure(
      `Both seats are taken, but you can watch with: parlour watch ${formatLink({ origin, code })}`,
    );
  };
  const device = flags.was ? deviceToken(originOf(flags.was)) : deviceToken(origin);
  if (flags.was) deviceToken(origin, device);
  const seatFile = new SeatFile(["join", origin, code, flags.name]);
  return goOnline(screen, { origin, token: tokenIn(code, device), seatFile, enter });
}

export function watch(screen: Screen, address: string): Promise<void> {
  const { origin, code } = readLink(address);
  const enter = async (connection: Connection): Promise<RoomView> =>
    accepted(await connection.watch(code, { spectate: true })).room;
  return goOnline(screen, { origin, token: tokenIn(code, deviceToken(origin)), enter });
}

/** A second terminal in one room is a second player, so that two people can share a computer. */
function tokenIn(code: string, device: string): string {
  return isInRoomElsewhere(device, code) ? nanoid() : device;
}

/** The name that the player has on their other devices, if any. */
async function savedName(origin: string, { token }: Connection): Promise<string | undefined> {
  const things = await playerAt(origin, { token }).get();
  return things.ok ? things.name : undefined;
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

/** A seat's file is deleted only when the player leaves, or when its token never had a seat. */
async function goOnline(screen: Screen, destination: Destination): Promise<void> {
  const { origin, seatFile, token, enter } = destination;
  const connection = connect(origin, {
    keeper: {
      load: () => seatFile?.load() ?? JSON.stringify({ token }),
      save: (text) => seatFile?.save(text),
    },
  });
  try {
    const entering = reach(connection, screen, origin).then(() => enter(connection));
    const room = await Promise.race([entering, screen.stopped]).catch((error: unknown) => {
      const { status, refusal } = connection.state;
      if (status === "online" && !seatFile?.isFromEarlierRun) seatFile?.remove();
      if (status !== "online" && !refusal && seatFile?.isFromEarlierRun)
        screen.say(...newAddressAdvice(origin, connection));
      throw error;
    });
    if (room) return await playThere(connection, screen, room, destination);
  } finally {
    connection.close();
    seatFile?.release();
  }
  // The saved seat was of no use, and has been put aside.
  if (!screen.isStopped) await goOnline(screen, destination);
}

async function playThere(
  connection: Connection,
  screen: Screen,
  room: RoomView,
  { origin, seatFile, isInLink }: Destination,
): Promise<void> {
  const exit = await playRoom(connection, screen, room, (now) => inviteLines(origin, now));
  const last = connection.state.room ?? room;
  if (exit === "left") seatFile?.remove();
  if (last.status === "finished" && isOneTry(last)) screen.say("Come back tomorrow for another.");
  else if (exit === "seated" && (isInLink || seatFile?.isSaved))
    screen.say(`Your ${placeIn(last)} is kept. Run the same command to get it back.`);
}

/** A tunnel's address changes at each start. Only the player can tell that a new one is the same server. */
function newAddressAdvice(origin: string, { token }: Connection): string[] {
  return [
    "Your seat is kept. If the server has a new address, give parlour join the room's new link,",
    // The device's own token opens all that the player has, so it is never shown.
    token === deviceToken(origin) ? `and add: --was ${origin}` : `with this private ending: #${token}`,
  ];
}

async function reach(connection: Connection, screen: Screen, origin: string): Promise<void> {
  const answered = until(connection, ({ status }) => status !== "connecting");
  await Promise.race([answered, delay(CONNECT_WITHIN_MS, undefined, { ref: false })]);
  const { status, refusal } = connection.state;
  if (status !== "online") throw refusal ? new Failure(plainLine(refusal.message)) : unreachable(origin);
  reportDelays(connection, screen);
}
