import { TOKEN_PATTERN } from "../../../shared/protocol/identifiers.ts";
import type { RoomView } from "../../../shared/protocol/views.ts";
import { otherSeat } from "../../../shared/seat.ts";
import { hasBot, isHost, isMember } from "../../roles.ts";
import { isBoolean, isNumber, isString, objectOf, optional } from "../../shapes.ts";
import { withStorage } from "../ui/storage.ts";
import { gameUi, isGame } from "./game-ui.ts";
import { nameFor } from "./wording.ts";

/** A seat that this browser holds. Each has a key of its own, so that tabs never overwrite each other. */
export interface YourSeat {
  token: string;
  code: string;
  game: string;
  isHost: boolean;
  opponent: string;
  againstCpu: boolean | undefined;
  seenAt: number;
}

const isYourSeat = objectOf<YourSeat>({
  token: isString,
  code: isString,
  game: isString,
  isHost: isBoolean,
  opponent: isString,
  againstCpu: optional(isBoolean),
  seenAt: isNumber,
});

const PREFIX = "seat:";

/** Rooms expire after a week, but the other player may have kept one alive for longer. */
const KEEP_MS = 30 * 24 * 60 * 60 * 1000;

/** Remembers the token's seat or place in this room, or forgets it if there is none. */
export function noteSeat(token: string, room: RoomView | null): void {
  // A challenge is remembered by its own code, which outlives the room.
  if (room?.challenge) return;
  if (room?.status === "finished" && hasBot(room)) void keepScore(token, room);
  withStorage((storage) => {
    if (!room || !isMember(room)) return storage.removeItem(PREFIX + token);
    const { code, game, you, seats } = room;
    const other = you === null ? null : seats[otherSeat(you)];
    const against = { opponent: other ? nameFor(other) : "", againstCpu: other?.bot !== undefined };
    const seat: YourSeat = { token, code, game, isHost: isHost(room), ...against, seenAt: Date.now() };
    storage.setItem(PREFIX + token, JSON.stringify(seat));
  });
}

/** Adds a finished match to this browser's scores. If the code fails to load, it is counted when next seen. */
export async function keepScore(token: string, room: RoomView): Promise<void> {
  if (room.status !== "finished" || !hasBot(room) || !isGame(room.game)) return;
  const loading = gameUi(room.game).loadScoreKeeper?.(room) ?? import("./cpu-record.ts");
  (await loading.catch(() => undefined))?.keepScore(room, token);
}

/** The most recently seen first. */
export function yourSeats(): YourSeat[] {
  const keys = withStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(PREFIX))) ?? [];
  return keys.flatMap((key) => readSeat(key) ?? []).sort((one, other) => other.seenAt - one.seenAt);
}

/** This browser's token for a room. If it holds both seats, the host's. */
export function tokenFor(code: string): string | undefined {
  const seats = yourSeats().filter((seat) => seat.code === code);
  return (seats.find((seat) => seat.isHost) ?? seats[0])?.token;
}

function readSeat(key: string): YourSeat | undefined {
  return withStorage((storage) => {
    const seat: unknown = JSON.parse(storage.getItem(key) ?? "");
    if (isYourSeat(seat) && TOKEN_PATTERN.test(seat.token) && Date.now() - seat.seenAt < KEEP_MS) return seat;
    storage.removeItem(key);
    return undefined;
  });
}
