import type { RoomView } from "../../../shared/protocol/views.ts";
import { otherSeat } from "../../../shared/seat.ts";
import { hasBot, isHost, isMember } from "../../roles.ts";
import { isBoolean, isNumber, isString, isToken, objectOf, optional } from "../../shapes.ts";
import { readStored, store, storedKeys, withStorage } from "../ui/storage.ts";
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
  /** The server last said that it has no such seat. The token is kept, since it may have been serving other data. */
  isMissing?: boolean | undefined;
}

const isYourSeat = objectOf<YourSeat>({
  token: isToken,
  code: isString,
  game: isString,
  isHost: isBoolean,
  opponent: isString,
  againstCpu: optional(isBoolean),
  seenAt: isNumber,
  isMissing: optional(isBoolean),
});

const PREFIX = "seat:";

/** Rooms expire after a week, but the other player may have kept one alive for longer. */
const KEEP_MS = 30 * 24 * 60 * 60 * 1000;

/** Remembers the token's seat or place in this room, or marks it as missing if there is none. */
export function noteSeat(token: string, room: RoomView | null): void {
  // A challenge is remembered by its own code, which outlives the room.
  if (room?.challenge) return;
  if (room) void keepScore(token, room);
  if (room && isMember(room)) {
    const { code, game, you, seats } = room;
    const other = you === null ? null : seats[otherSeat(you)];
    const against = { opponent: other ? nameFor(other) : "", againstCpu: other?.bot !== undefined };
    const seat: YourSeat = { token, code, game, isHost: isHost(room), ...against, seenAt: Date.now() };
    store(PREFIX + token, seat);
  } else markSeat(token, { isMissing: true });
}

export function markSeat(token: string, { isMissing }: { isMissing: boolean }): void {
  const seat = readStored(PREFIX + token, isYourSeat);
  if (seat && (seat.isMissing ?? false) !== isMissing) store(PREFIX + token, { ...seat, isMissing });
}

/** Only for a seat that the player has chosen to leave. */
export function forgetSeat(token: string): void {
  withStorage((storage) => storage.removeItem(PREFIX + token));
}

/** Adds a finished match to this browser's scores. If the code fails to load, it is counted when next seen. */
export async function keepScore(token: string, room: RoomView): Promise<void> {
  if (room.status !== "finished" || !hasBot(room) || !isGame(room.game)) return;
  const loading = gameUi(room.game).loadScoreKeeper?.(room) ?? import("./cpu-record.ts");
  (await loading.catch(() => undefined))?.keepScore(room, token);
}

/** The most recently seen first, and the missing ones last. */
export function storedSeats(): YourSeat[] {
  const seats = storedKeys(PREFIX).flatMap((key) => readStored(key, isYourSeat) ?? []);
  const isOld = ({ seenAt }: YourSeat): boolean => Date.now() - seenAt >= KEEP_MS;
  for (const { token } of seats.filter(isOld)) forgetSeat(token);
  return seats
    .filter((seat) => !isOld(seat))
    .sort(
      (one, other) =>
        Number(one.isMissing === true) - Number(other.isMissing === true) || other.seenAt - one.seenAt,
    );
}

export function yourSeats(): YourSeat[] {
  return storedSeats().filter(({ isMissing }) => !isMissing);
}

/** This browser's token for a room. If it holds both seats, the host's. */
export function tokenFor(code: string): string | undefined {
  const seats = storedSeats().filter((seat) => seat.code === code);
  return (seats.find((seat) => seat.isHost && !seat.isMissing) ?? seats[0])?.token;
}
