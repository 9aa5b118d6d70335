// Up to format 2 a browser kept a player's things itself, with a token for each seat. This hands them to the server.

import { WORD_LANGUAGES } from "../../../shared/languages.ts";
import { CODE_PATTERN } from "../../../shared/protocol/identifiers.ts";
import { PLAYER_LIMITS } from "../../../shared/protocol/player.ts";
import { MAX_NAME_LENGTH } from "../../../shared/text.ts";
import { DAY_MS } from "../../../shared/time.ts";
import { connect } from "../../connection.ts";
import { fetchAnswer } from "../../http.ts";
import { isSavedList } from "../../player.ts";
import { isTemporary, REFETCH_MS } from "../../retry.ts";
import { loadSeat } from "../../saved-seat.ts";
import {
  isBoolean,
  isNumber,
  isRecord,
  isString,
  isToken,
  objectOf,
  oneOf,
  optional,
  type Shape,
} from "../../shapes.ts";
import { keepDraft } from "../games/hangman/lists/my-lists.ts";
import { loadMe, player } from "../session/me.ts";
import { credentialsOf } from "../session/player.tsx";
import {
  IMPORTED_AT,
  OLD_KEY,
  readStored,
  store,
  storedKeys,
  tabKeeper,
  withStorage,
} from "../ui/storage.ts";

/** The old keys stay this long, since the server may have been started on the wrong data folder. */
const KEPT_MS = 30 * DAY_MS;

/** As many seats, runs or days as the server takes. */
const MOST = 2_000;

const isCode = (value: unknown): value is string => isString(value) && CODE_PATTERN.test(value);

const isPlace = objectOf({ code: isCode, token: isToken, seenAt: isNumber, isHost: optional(isBoolean) });

const isChallenge = objectOf({
  code: isCode,
  key: isToken,
  keptAt: isNumber,
  source: optional(objectOf({ list: isString })),
});

const isDay = objectOf({
  language: oneOf(WORD_LANGUAGES),
  result: objectOf({
    solved: isBoolean,
    misses: isNumber,
    marks: optional(isString),
    hoursEast: optional(isNumber),
  }),
});

/**
 * Resolves once the first try is over, so that the page opens with the player's seats. If things are imported
 * only after the page has opened, it is loaded again.
 */
export async function importOldStorage(isPageOpen: boolean): Promise<void> {
  sendPendingCommands();
  return tryToImport(isPageOpen);
}

async function tryToImport(isPageOpen: boolean): Promise<void> {
  const outcome = await handOver();
  if (outcome === "later") setTimeout(() => tryToImport(true), REFETCH_MS);
  if (outcome === "later" || outcome === "refused") return;
  const since = readStored(IMPORTED_AT, isNumber);
  if (since === undefined) store(IMPORTED_AT, Date.now());
  else if (Date.now() - since > KEPT_MS) deleteOldKeys();
  if (outcome === "imported" && isPageOpen) location.reload();
}

export function deleteOldKeys(): void {
  for (const key of storedKeys("")) {
    if (OLD_KEY.test(key) || key === IMPORTED_AT) withStorage((storage) => storage.removeItem(key));
  }
}

/** Each step can be made twice, and the last one marks the device, so a visit that is cut short loses nothing. */
async function handOver(): Promise<"imported" | "imported before" | "later" | "refused"> {
  const things = await loadMe();
  if (!things.ok) return "later";
  if (things.hasImported) return "imported before";
  // A list's old id was only a time, which another player's list may share.
  const idOf = (old: string): string => `${things.devices.find(({ current }) => current)?.id}-${old}`;
  const lists = stored("list:", isRecord).map((old) => ({ ...old, version: 0 }));
  for (const { id, version, title, language, exact, entries } of lists.filter(isSavedList)) {
    const list = { id: idOf(id), version, title, language, exact, entries };
    const reply = await player.saveList(list);
    if (reply.ok || reply.error.reason === "list_changed") continue;
    if (reply.error.code === "unavailable" || !keepDraft({ list })) return "later";
  }
  const request = { method: "POST", device: credentialsOf(), json: keptThings(idOf) };
  const reply = await fetchAnswer("/api/me/import", isRecord, request);
  if (!reply.ok) return isTemporary(reply.error) ? "later" : "refused";
  await loadMe();
  return "imported";
}

function keptThings(idOfList: (old: string) => string): object {
  const places = (prefix: string): object[] =>
    stored(prefix, isPlace)
      .sort(
        (one, other) =>
          Number(other.isHost === true) - Number(one.isHost === true) || other.seenAt - one.seenAt,
      )
      .slice(0, MOST)
      .map(({ code, token }) => ({ code, token }));
  const challenges = stored("challenge:", isChallenge)
    .sort((one, other) => other.keptAt - one.keptAt)
    .slice(0, PLAYER_LIMITS.challenges)
    .map(({ source, ...challenge }) => ({
      ...challenge,
      source: source && { list: idOfList(source.list) },
    }));
  const daily = storedKeys("daily:")
    .sort()
    .slice(-MOST)
    .flatMap((key) => {
      const day = readStored(key, isDay);
      if (!day) return [];
      const { result, language } = day;
      return { ...result, marks: result.marks ?? "", date: key.slice("daily:".length), language };
    });
  return {
    name: withStorage((storage) => storage.getItem("name")?.slice(0, MAX_NAME_LENGTH)),
    seats: places("seat:"),
    runs: places("run:"),
    challenges,
    daily,
    record: readStored("cpu-record", objectOf({ totals: isRecord }))?.totals,
  };
}

function stored<Value>(prefix: string, shape: Shape<Value>): Value[] {
  return storedKeys(prefix)
    .sort()
    .flatMap((key) => readStored(key, shape) ?? []);
}

/** A tab kept each seat's unconfirmed commands under its token. The server ignores any that it has had. */
function sendPendingCommands(): void {
  for (const token of (withStorage(() => Object.keys(sessionStorage)) ?? []).filter(isToken)) {
    const keeper = tabKeeper(() => token);
    if (!loadSeat(keeper)?.pending.length) continue;
    const connection = connect(location.origin, { token, keeper });
    connection.subscribe(
      ({ status, pending }) => status === "online" && pending.length === 0 && connection.close(),
    );
  }
}
