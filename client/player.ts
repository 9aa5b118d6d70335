import type {
  ChallengeNote,
  DailyResult,
  HangmanData,
  ListSummary,
  MyChallenge,
  MyRun,
  SavedList,
} from "../shared/games/hangman/player-data.ts";
import { LANGUAGES, WORD_LANGUAGES } from "../shared/languages.ts";
import type { Reply } from "../shared/protocol/events.ts";
import type { CodeOwner, Credentials, Device, Me, MyRoom } from "../shared/protocol/player.ts";
import type { RoomView } from "../shared/protocol/views.ts";
import { apiUrl, fetchAnswer, isEntry } from "./http.ts";
import {
  isBoolean,
  isNumber,
  isRecord,
  isString,
  listOf,
  objectOf,
  oneOf,
  optional,
  recordOf,
  type Shape,
} from "./shapes.ts";

/** Everything that a server keeps for a player. */
export type PlayerThings = Me & HangmanData;

/** A view is taken on trust here, as it is from the socket. */
const isView = (value: unknown): value is RoomView => isRecord(value) && isString(value.code);

const listFields = {
  id: isString,
  version: isNumber,
  title: isString,
  language: oneOf(LANGUAGES),
  exact: isBoolean,
};

export const isSavedList = objectOf<SavedList>({ ...listFields, entries: listOf(isEntry) });

const challengeFields = { code: isString, title: isString, total: isNumber };

const isThings = objectOf<PlayerThings>({
  name: optional(isString),
  rooms: listOf(
    objectOf<MyRoom>({
      code: isString,
      game: isString,
      yourMove: isBoolean,
      playedAt: isNumber,
      as: optional(isString),
      room: isView,
    }),
  ),
  lists: listOf(objectOf<ListSummary>({ ...listFields, size: isNumber, madeAt: isNumber })),
  challenges: listOf(
    objectOf<MyChallenge>({
      ...challengeFields,
      keptAt: isNumber,
      source: optional(objectOf({ list: isString })),
    }),
  ),
  runs: listOf(
    objectOf<MyRun>({
      ...challengeFields,
      name: isString,
      done: isNumber,
      startedAt: isNumber,
      as: optional(isString),
    }),
  ),
  daily: listOf(
    objectOf<DailyResult>({
      date: isString,
      language: oneOf(WORD_LANGUAGES),
      solved: isBoolean,
      misses: isNumber,
      marks: isString,
      hoursEast: optional(isNumber),
      isLate: optional(isBoolean),
    }),
  ),
  lost: listOf(objectOf({ code: isString, game: isString })),
  record: recordOf(isNumber),
  devices: listOf(
    objectOf<Device>({
      id: isString,
      current: isBoolean,
      system: optional(isString),
      addedAt: optional(isNumber),
      hasPush: optional(isBoolean),
    }),
  ),
  hasSpare: isBoolean,
  told: listOf(isString),
  hasImported: isBoolean,
});

const isCodeOwner = objectOf<CodeOwner>({
  name: optional(isString),
  systems: listOf(isString),
  isYou: isBoolean,
});

type Done = Promise<Reply<object>>;

/** A player's things and devices, as one device asks for them. No method rejects, and none is sent again by itself. */
export interface Player {
  get(): Promise<Reply<PlayerThings>>;
  /** `told` notes that an offer has been made, so that no device makes it again. */
  update(change: { name?: string; told?: string }): Done;
  /** Leaves every room, and deletes all that is kept about the player. */
  delete(): Done;
  /** An identity for someone else at this device, to pass to `connect`. */
  addGuest(): Promise<Reply<{ as: string }>>;

  /** A code for another device: good once, for ten minutes, unless it is the spare. */
  link(how?: { spare?: boolean }): Promise<Reply<{ code: string }>>;
  /** Whose a code is. This does not use it up. */
  whose(code: string): Promise<Reply<CodeOwner>>;
  /** This device becomes the code's player, and brings what it had. */
  join(code: string): Done;
  forgetDevice(id: string): Done;

  /** Has notices sent to this device. Give the JSON of a `PushSubscription` made with the server's `pushKey`. */
  subscribe(subscription: object): Done;
  unsubscribe(): Done;
  /** Takes a room out of `lost`. */
  dismissLost(code: string): Done;

  getList(id: string): Promise<Reply<SavedList>>;
  saveList(list: SavedList): Promise<Reply<{ version: number }>>;
  deleteList(id: string): Done;
  /** The `list` option that plays the list as it now is, and the one for pupils' practice. */
  playList(id: string): Promise<Reply<{ list: string; practice: string }>>;

  /** Makes the player an owner of the challenge that this key opens. */
  keepChallenge(owned: { code: string; key: string }): Done;
  noteChallenge(code: string, note: ChallengeNote): Done;
  /** The challenge itself stays. */
  forgetChallenge(code: string): Done;
}

export function playerAt(url: string, device: Credentials): Player {
  const ask = <Answer extends object>(
    method: string,
    path: string[],
    isAnswer: Shape<Answer>,
    json?: object,
  ): Promise<Reply<Answer>> => fetchAnswer(apiUrl(url, ["me", ...path]), isAnswer, { method, device, json });

  return {
    get: () => ask("GET", [], isThings),
    update: (change) => ask("PATCH", [], isRecord, change),
    delete: () => ask("DELETE", [], isRecord),
    addGuest: () => ask("POST", ["guests"], objectOf({ as: isString })),

    link: (how = {}) => ask("POST", ["link"], objectOf({ code: isString }), how),
    whose: (code) => ask("POST", ["whose"], isCodeOwner, { code }),
    join: (code) => ask("POST", ["join"], isRecord, { code }),
    forgetDevice: (id) => ask("DELETE", ["devices", id], isRecord),

    subscribe: (subscription) => ask("POST", ["push"], isRecord, subscription),
    unsubscribe: () => ask("DELETE", ["push"], isRecord),
    dismissLost: (code) => ask("DELETE", ["lost", code], isRecord),

    getList: (id) => ask("GET", ["lists", id], isSavedList),
    saveList: (list) => ask("POST", ["lists"], objectOf({ version: isNumber }), list),
    deleteList: (id) => ask("DELETE", ["lists", id], isRecord),
    playList: (id) => ask("POST", ["lists", id, "play"], objectOf({ list: isString, practice: isString })),

    keepChallenge: ({ code, key }) => ask("POST", ["challenges"], isRecord, { code, key }),
    noteChallenge: (code, note) => ask("PATCH", ["challenges", code], isRecord, note),
    forgetChallenge: (code) => ask("DELETE", ["challenges", code], isRecord),
  };
}
