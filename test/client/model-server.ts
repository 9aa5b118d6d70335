import { NodeWebSocket } from "socket.io-client";
import { vi } from "vitest";

const PING = { pingInterval: 14_000, pingTimeout: 5_000 };

/** One WebSocket, on fake timers. Each way, frames arrive in order after a random delay, or not at all. */
class Link {
  follows = new Set();
  isDead = false;
  #server;
  #arrivesAt = { up: 0, down: 0 };

  constructor(server) {
    this.#server = server;
    this.#carry("down", () => this.onopen());
    this.write(`0${JSON.stringify({ sid: "link", upgrades: [], ...PING })}`);
    this.pings = setInterval(() => this.write("2"), PING.pingInterval);
  }

  send(frame) {
    this.#carry("up", () => this.#server.receive(this, frame));
  }

  write(data) {
    this.#carry("down", () => this.onmessage({ data }));
  }

  stall(ms) {
    this.#arrivesAt.down = performance.now() + ms;
  }

  /** The client is told nothing. */
  close() {
    this.isDead = true;
    clearInterval(this.pings);
  }

  #carry(way, arrive) {
    const now = performance.now();
    this.#arrivesAt[way] = Math.max(this.#arrivesAt[way], now + Math.floor(this.#server.random() * 40)) + 1;
    setTimeout(() => this.isDead || arrive(), this.#arrivesAt[way] - now);
  }
}

/**
 * As much of a server as a connection relies on, beneath the real socket.io client: a command counts once,
 * and only a socket that has entered a room is sent its views.
 */
export class ModelServer {
  versions = { AAAAAA: 1, BBBBBB: 1 };
  moves = [];
  /** What goes wrong with the next request: it is `unavailable`, `before` or `after` it takes effect. */
  failsNext = undefined;
  #applied = new Set();

  constructor(random) {
    this.random = random;
    vi.spyOn(NodeWebSocket.prototype, "createSocket").mockImplementation(() => {
      this.link = new Link(this);
      return this.link;
    });
  }

  change(code) {
    this.versions[code]++;
    if (this.link.follows.has(code)) this.link.write(`42${JSON.stringify(["room:state", this.#view(code)])}`);
  }

  receive(link, frame) {
    if (frame.startsWith("40")) link.write('40{"sid":"socket"}');
    const [, ack, json] = /^42(\d+)(.*)/.exec(frame) ?? [];
    if (json) link.write(`43${ack}${JSON.stringify([this.#answer(link, ...JSON.parse(json))])}`);
  }

  #answer(link, name, { id, room, move }) {
    if (name === "room:unwatch") return { ok: link.follows.delete(room) };
    const fails = this.failsNext;
    this.failsNext = undefined;
    if (fails !== "before") {
      if (name !== "room:move") link.follows.add(room);
      if (id && !this.#applied.has(id)) {
        this.#applied.add(id);
        this.versions[room]++;
        if (move) this.moves.push(move);
      }
    }
    return fails ? { ok: false, error: { code: "unavailable" } } : { ok: true, room: this.#view(room) };
  }

  #view(code) {
    return { code, version: this.versions[code] };
  }
}
