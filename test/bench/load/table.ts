import { atRate, makeMany, within } from "../waiting.ts";
import { HANDS, newMatch, rematch, throwHand } from "./rps.ts";
import { openSeats } from "./seat.ts";

/** Two seats that take turns to move. A move is done once both have seen it, with the right score. */
export class Table {
  #match = newMatch();
  #moves = 0;
  #seed;
  #version;
  #awaited;
  #fault;
  #last = Promise.resolve();

  /** Given two servers, the players sit on one each. The same `index` gives the same throws everywhere. */
  static async open(servers, index) {
    const seats = await openSeats([servers[0].url, servers.at(-1).url]);
    const table = new Table(seats, index);
    await new Promise((resolve, reject) => {
      table.#awaited = { resolve, reject, opponent: seats[0] };
      table.#look();
    });
    return table;
  }

  constructor(seats, index) {
    this.seats = seats;
    this.#seed = index + 1;
    for (const seat of seats) {
      seat.onView = () => this.#look();
      seat.onFault = (error) => this.#fail(error);
    }
  }

  /** Makes the next move, after any before it. Resolves with the milliseconds from now until the opponent saw it. */
  move() {
    const dueAt = performance.now();
    this.#last = this.#last.then(() => this.#send(dueAt));
    return this.#last;
  }

  /** Forgets a lost connection, for a scenario that caused it. */
  forgive() {
    this.#fault = undefined;
  }

  #send(dueAt) {
    if (this.#fault) throw this.#fault;
    const seat = this.#moves++ % 2;
    this.#version++;
    if (this.#match.winner === null) {
      this.#seed = (this.#seed * 48_271) % 2_147_483_647;
      const hand = HANDS[this.#seed % HANDS.length];
      throwHand(this.#match, seat, hand);
      this.seats[seat].command("room:move", { throw: hand }).catch(this.seats[seat].onFault);
    } else {
      rematch(this.#match);
      this.seats[seat].command("room:rematch").catch(this.seats[seat].onFault);
    }
    return new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject, dueAt, opponent: this.seats[1 - seat], tookMs: undefined };
    });
  }

  #look() {
    const awaited = this.#awaited;
    const [host, guest] = this.seats;
    if (!awaited || guest.version < 0) return;
    this.#version ??= guest.version;
    if (awaited.opponent.version >= this.#version) awaited.tookMs ??= performance.now() - awaited.dueAt;
    if (host.version < this.#version || guest.version < this.#version) return;
    if (this.#moves > 0 && !this.seats.every((seat) => this.#agrees(seat)))
      return this.#fail(new Error(`The score should be ${this.#match.score} at version ${this.#version}.`));
    this.#awaited = undefined;
    awaited.resolve(awaited.tookMs);
  }

  #agrees({ version, room }) {
    const { score } = room.view;
    return (
      version === this.#version && score[0] === this.#match.score[0] && score[1] === this.#match.score[1]
    );
  }

  #fail(error) {
    this.#fault = error;
    this.#awaited?.reject(error);
  }
}

export function openTables(servers, count) {
  return makeMany(count, (index) => Table.open(servers, index));
}

/** Each table moves again as soon as its last move is done. Resolves with every move's latency. */
export async function playFlatOut(tables, seconds) {
  const endsAt = performance.now() + seconds * 1_000;
  const latencies = [];
  let playing = tables.length;
  const play = async (table) => {
    while (performance.now() < endsAt) latencies.push(await table.move());
    playing--;
  };
  await within(Promise.all(tables.map(play)), () => `${playing} moves never arrived`, seconds * 1_000);
  return latencies;
}

/** The tables move in rotation, on time even when the server lags. Resolves with every move's latency. */
export function playPaced(tables, movesPerSecond, seconds) {
  return atRate(movesPerSecond, seconds, (index) => tables[index % tables.length].move());
}

/** One move at every table, which also shows that nobody was dropped. */
export function moveEverywhere(tables) {
  return makeMany(tables.length, (index) => tables[index].move());
}
