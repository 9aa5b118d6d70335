import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { readRoom } from "../../server/rooms/document.ts";
import { GAMES } from "../../shared/games/registry.ts";
import { seatOf, statusOf } from "../../shared/room/room.ts";
import { timesLogged } from "../support/audit.ts";
import { GroupJudge } from "./group-judge.ts";

/** Every word in the simulation. They look like nothing else, so any one can be found in any text. */
export const WORDS = [..."aeiou"].flatMap((vowel) => [..."bdfglmnt"].map((last) => `qxz${vowel}${last}`));

const SECRETS = /qxz[a-z]{2}|rock|paper|scissors|secret-\d+|[0-9a-f]{32,}/g;

/** What a move of the other game is refused with. It gives none of them away. */
const ALL_THROWS = "must be rock, paper or scissors";

/** Sees every commit and every frame, and notes each broken promise. */
export class Judge {
  failures = [];
  confirmed = new Map();
  confirmedNames = new Set();
  /** Each room that exists, as stored. */
  rooms = new Map();
  /** A digest of all that happened, to show that a seed repeats. */
  trace = createHash("sha1");
  /** How often a match has been called off, a player has returned to their score, and so on. */
  seen = { calledOff: 0, returned: 0, playedAhead: 0, told: 0 };
  #store;
  /** The ids of the moves that were made while a room waited. A later one may replace them. */
  #ahead = new Set();
  #notices = new Set();
  /** Each version of each room, by code and version. */
  #saved = new Map();
  /** The rooms that each command was applied to, by its id. */
  #applied = new Map();
  /** Each room's logs, gathered before they are emptied. */
  #logs = new Map();
  /** The turns in which a match was stopped, by code and turn. A throw in one is dropped unseen. */
  #stopped = new Set();

  constructor(store, now) {
    this.group = new GroupJudge((promise, detail) => this.fail(promise, detail), now);
    this.#store = store;
  }

  fail(promise, detail) {
    this.failures.push(`${promise}: ${detail}`);
  }

  /** Passes a commit to the real store. The name and id are those of the request behind it, if any. */
  async commit(commit, { name, id } = {}) {
    const { code, version, document } = commit;
    const before = this.rooms.get(code);
    const emptied = (commit.clearsLogs || document === null) && (await this.#readLogs(code));
    const chat = !emptied && commit.clearsChat && (await this.#readLogs(code)).chat;
    if (!(await this.#store.commit(commit))) return false;
    this.trace.update(JSON.stringify(commit));
    if (version <= before?.version) this.fail("went back", `${code} was saved as ${version} again`);
    if (emptied) this.#keepLogs(code, emptied);
    if (chat) this.#keepLogs(code, { rounds: [], chat });

    const room = JSON.parse(document);
    if (room) this.#expectReadable(code, document, name);
    // A request may also set off a tick, which neither renews the room nor adds a receipt.
    const isTick =
      room?.expiresAt === before?.expiresAt && isDeepStrictEqual(room?.receipts, before?.receipts);
    if (id !== undefined && !isTick) this.#noteApplied(id, code);
    if (room) this.rooms.set(code, room);
    else this.rooms.delete(code);
    this.#saved.set(`${code} ${version}`, room);
    if (before && room) this.#checkFriends(before, room, name, id);
    this.group.commit(before, room, commit.entries, name);
    if (before && statusOf(before) === "playing" && room?.match?.result?.ending !== "played") {
      if (!room || commit.entries.some(({ log }) => log === "matches"))
        this.#stopped.add(`${code} ${before.turn}`);
    }
    // A deleted room's last round is never written.
    const rounds = commit.entries.filter(({ log }) => log === "rounds").map(({ text }) => JSON.parse(text));
    if (!room) this.#keepLogs(code, { rounds, chat: [] });
    return true;
  }

  /** Checks a reply. `versionOnArrival` is the room's stored version when the request arrived. */
  reply(client, { name, payload }, reply, versionOnArrival) {
    const { id } = payload;
    const { ballot, ...rest } = reply;
    if (ballot && !this.group.hasSent(payload.room, client.player, ballot))
      this.fail("leaked", `${client.id} was sent a ballot that is not their own`);
    this.frame(client, rest, reply.room);
    if (reply.room?.version < versionOnArrival)
      this.fail("went back", `${name} ${id} was answered from a stale copy`);
    if (id === undefined || !reply.ok) return;
    if (!this.#applied.has(id)) this.fail("lost", `${name} ${id} was confirmed before it was saved`);
    this.confirmedNames.add(name);
    if (!this.confirmed.has(id)) this.confirmed.set(id, payload);
  }

  /** Checks anything that a client is sent. `view` is the view in it, if any. */
  frame(client, frame, view) {
    const text = JSON.stringify(frame);
    this.trace.update(text);
    if (!view) return this.#expectNoSecret(client, text, []);

    const room = this.#saved.get(`${view.code} ${view.version}`);
    if (room === undefined)
      this.fail("lost", `${view.code} was shown at ${view.version} before it was saved`);
    if (view.version < client.versions.get(view.code)) {
      this.fail("went back", `${client.id} was shown ${view.code} at ${view.version} after a later version`);
    }
    client.versions.set(view.code, view.version);
    if (room) this.#expectNoSecret(client, text, knownTo(client, room));
  }

  /** A notice comes of one saved change, and only once. */
  notice({ code, version }, { player, kind }) {
    const notice = `${code} ${version} ${player}`;
    this.seen.told++;
    if (!this.#saved.has(`${code} ${version}`)) this.fail("lost", `"${kind}" was told before it was saved`);
    if (this.#notices.has(notice)) this.fail("doubled", `the notice of ${notice}`);
    this.#notices.add(notice);
  }

  /** Once every match is over: the logs must show each confirmed move and line exactly once. */
  async audit() {
    for (const code of this.rooms.keys()) this.#keepLogs(code, await this.#readLogs(code));
    for (const [id, command] of this.confirmed) {
      if ((!command.move && !command.text) || command.move?.draw || this.#ahead.has(id)) continue;
      if (command.move?.skip) continue;
      const times = timesLogged(command, this.#logs.get(command.room));
      const wasDropped = command.move?.throw && this.#stopped.has(`${command.room} ${command.turn}`);
      if (times === 0 && !wasDropped) this.fail("lost", `${id} is not in the logs of ${command.room}`);
      if (times > 1) this.fail("doubled", `${id} is in the logs of ${command.room} ${times} times`);
    }
  }

  /** What is promised to two friends who play over days. */
  #checkFriends(before, room, name, id) {
    const keeps = (...parts) => parts.every((part) => isDeepStrictEqual(room[part], before[part]));
    const expect = (holds, what) => holds || this.fail("lost", `${what} in ${room.code}`);
    if (name === "room:move" && !before.match) this.#ahead.add(id);
    if (name === "room:call-off" && !keeps("receipts")) {
      this.seen.calledOff++;
      const players = ({ seats }) => `${seats.map((seat) => seat?.player)}`;
      expect(
        keeps("tally") && players(room) === players(before),
        "a seat or the score of a called-off match",
      );
    }
    if (!before.seats.includes(null) || room.seats.includes(null) || room.line) return;
    const newcomer = room.seats[before.seats.indexOf(null)];
    if (newcomer.kind !== "person" || room.seats.some(({ kind }) => kind !== "person")) return;
    if (newcomer.player === before.leaver?.occupant.player) {
      this.seen.returned++;
      expect(keeps("sitting", "tally", "logged"), "the score of a player who returned");
    } else expect(room.sitting > before.sitting && room.logged.chat === 0, "the privacy of the last sitting");
    if (before.ahead?.game !== room.game) return;
    this.seen.playedAhead++;
    expect(room.match.state.puzzle?.word === before.ahead.move.word, "the word set ahead");
  }

  /** A command that makes a room is remembered only while that room lasts. */
  #noteApplied(id, code) {
    const earlier = this.#applied.get(id) ?? [];
    if (earlier.some((other) => this.rooms.has(other))) this.fail("doubled", `${id} was applied again`);
    this.#applied.set(id, [...earlier, code]);
  }

  #expectReadable(code, document, cause = "a timer") {
    try {
      readRoom(code, document, GAMES);
    } catch {
      this.fail("damaged", `${cause} saved ${document}`);
    }
  }

  #expectNoSecret(client, text, known) {
    for (const secret of text.replace(ALL_THROWS, "").match(SECRETS) ?? []) {
      const index = known.indexOf(secret);
      if (index < 0) this.fail("leaked", `${client.id} was sent ${secret} in ${text}`);
      else known.splice(index, 1);
    }
  }

  async #readLogs(code) {
    const read = async (log) => (await this.#store.readLog(code, log)).map((text) => JSON.parse(text));
    return { rounds: await read("rounds"), chat: await read("chat") };
  }

  #keepLogs(code, logs) {
    const { rounds = [], chat = [] } = this.#logs.get(code) ?? {};
    this.#logs.set(code, { rounds: [...rounds, ...logs.rounds], chat: [...chat, ...logs.chat] });
  }
}

/** Each word, throw, salt and seal that a view of this room may hold for this client, as often as it may. */
function knownTo({ player }, room) {
  const { last, throws, sealed, puzzle, setter, over } = room.match?.state ?? {};
  const seat = seatOf(room, player);
  const revealed = [...(last?.throws ?? []), last?.word, last?.salt, (sealed ?? puzzle?.sealed)?.seal];
  const { lastVote } = room;
  const split =
    lastVote && lastVote.turn === last?.turn ? [lastVote.choice, ...Object.keys(lastVote.counts)] : [];
  const isDrawnUnseen = puzzle?.list && room.seats.some((occupant) => occupant?.kind === "crowd");
  const own = [throws?.[seat], seat === setter && !isDrawnUnseen && puzzle?.word];
  if (room.ahead?.player === player) own.push(room.ahead.move.word);
  // The crowd's right word is among its guesses.
  const said = last?.solved ? last.guessed.filter((guess) => guess === last.word) : [];
  const solution = over && puzzle?.solved ? [puzzle.word, ...said] : [];
  return [...revealed, ...split, ...own, ...said, ...solution, over && puzzle?.word];
}
