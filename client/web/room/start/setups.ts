import { signal } from "@preact/signals";
import type { GameName, MatchOptions } from "../../../../shared/protocol/views.ts";
import { isGroup } from "../../../roles.ts";
import { isBoolean, objectOf, optional, recordOf } from "../../../shapes.ts";
import { gameUi } from "../../session/game-ui.ts";
import { serverInfo } from "../../session/server.ts";
import type { Session } from "../../session/session.ts";
import { pageLanguage } from "../../ui/language.ts";
import { readStored, store } from "../../ui/storage.ts";

/** How the player wants their next room of a game. */
interface Setup {
  options: MatchOptions;
  isPublic: boolean;
}

/** Options name a language and its lists, so each of the page's languages keeps its own. */
const KEY = `setups:${pageLanguage}`;

/** The server judges the options themselves. */
const isChange = objectOf<Partial<Setup>>({ options: optional(objectOf({})), isPublic: optional(isBoolean) });

/** What the player has changed of each game's defaults. */
const changes = signal(readStored(KEY, recordOf(isChange)) ?? {});

export function canBePublic(game: GameName, options: MatchOptions): boolean {
  return serverInfo.value?.publicRooms === true && gameUi(game).canBePublic?.(options) !== false;
}

export function setupOf(game: GameName): Setup {
  const changed = changes.value[game];
  const options = { ...gameUi(game).defaults?.(), ...changed?.options };
  return { options, isPublic: changed?.isPublic === true && canBePublic(game, options) };
}

export function changeSetup(game: GameName, change: Partial<Setup>): void {
  changes.value = { ...changes.value, [game]: { ...changes.value[game], ...change } };
  store(KEY, changes.value);
}

/** The options to offer for a game: those last played in this room. Outside a group, the player's own fill any gaps. */
export function optionsFor(session: Session, game: GameName): MatchOptions {
  const room = session.room.value;
  const had = room && isGroup(room) ? [room.proposal, room, ...(room.earlierTerms ?? [])] : [];
  const shown = had.find((terms) => terms?.game === game)?.options;
  return shown ?? { ...setupOf(game).options, ...session.lastOptions.get(game) };
}
