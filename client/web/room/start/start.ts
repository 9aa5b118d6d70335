import { signal } from "@preact/signals";
import type { BotLevel, GameName, MatchOptions } from "../../../../shared/protocol/views.ts";
import type { NewRoom } from "../../../connection.ts";
import { isGroup } from "../../../roles.ts";
import { gameUi } from "../../session/game-ui.ts";
import { chosenName } from "../../session/player.tsx";
import { openRoom, type Session } from "../../session/session.ts";
import type { Navigation } from "../../ui/router.tsx";
import { setupOf } from "./setups.ts";

export function inviteFriend(
  session: Session,
  game: GameName,
  options: MatchOptions,
  isPublic = false,
): Promise<void> {
  return createRoom(session, { game, name: chosenName(), public: isPublic, options });
}

/** The options for a match against the computer, in the game's usual way of playing it. */
export function cpuOptions(game: GameName, options = setupOf(game).options): MatchOptions {
  return { ...options, ...gameUi(game).cpuModes?.()[0]?.options };
}

export function playCpu(
  session: Session,
  game: GameName,
  bot: BotLevel,
  options = cpuOptions(game),
): Promise<void> {
  return createRoom(session, { game, name: chosenName(), bot, options });
}

/** Prepares the options, opens a room with them and goes to its page. */
export async function createRoom(
  session: Session,
  room: NewRoom & { game: GameName },
  how?: Navigation,
): Promise<void> {
  const options = await prepare(session, room.game, room.options ?? {});
  if (options) await openRoom(session, (connection) => connection.create({ ...room, options }), how);
}

/** Sessions whose player came to make the first move, and so is asked for it before being shown the invite. */
export const movesFirst = new WeakSet<Session>();

/** Whether `prepare` is under way. */
export const isPreparing = signal(false);

/** Uploads whatever the options name, and returns them as the server takes them. Undefined if refused or under way. */
export async function prepare(
  session: Session,
  game: GameName,
  options: MatchOptions,
): Promise<MatchOptions | undefined> {
  if (isPreparing.value) return undefined;
  const request = gameUi(game).prepare?.(options);
  if (!request) return options;
  isPreparing.value = true;
  const answer = await session.attempt(request);
  isPreparing.value = false;
  return answer?.options;
}

/** Offers a game and options for the next match. With nobody to ask, they take effect at once. */
export async function propose(session: Session, game: GameName, options: MatchOptions): Promise<void> {
  const prepared = await prepare(session, game, options);
  const keep = session.room.value !== null && isGroup(session.room.value);
  if (prepared && !session.isSending("room:propose"))
    await session.attempt(session.connection.propose(game, prepared, { keep }));
}

/** The address that gives whoever opens it a game of their own against the computer. */
export function startPath(game: GameName): string {
  return `/?play=${game}`;
}
