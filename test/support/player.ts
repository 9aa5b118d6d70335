import { nanoid } from "nanoid";
import { io } from "socket.io-client";

/** A bare socket.io client that speaks the protocol, with none of Parlour's own client code. */
export class Player {
  /** Every reply and event that it has received, in order. */
  frames = [];
  /** The latest view. */
  room = undefined;
  #waiters = new Set();

  static async connect(url, { token = nanoid(), ...options } = {}) {
    const socket = io(url, {
      auth: { token },
      forceNew: true,
      transports: ["websocket"],
      reconnection: false,
      ...options,
    });
    const player = new Player(socket, token);
    await new Promise((resolve, reject) => socket.once("connect", resolve).once("connect_error", reject));
    return player;
  }

  constructor(socket, token) {
    this.socket = socket;
    this.token = token;
    socket.onAny((name, payload) =>
      this.#receive(name, payload, name === "room:state" ? payload : undefined),
    );
  }

  /** Sends exactly this payload. */
  ask(name, payload) {
    return new Promise((resolve, reject) => {
      this.socket.timeout(30_000).emit(name, payload, (error, reply) => {
        if (error) return reject(error);
        this.#receive("reply", reply, reply.room);
        resolve(reply);
      });
    });
  }

  /** Sends a request with a fresh id, and the room and turn of the latest view, unless the payload has its own. */
  send(name, payload = {}) {
    return this.ask(name, { id: nanoid(), room: this.room?.code, turn: this.room?.turn, ...payload });
  }

  /** Like `send`, for a request that must succeed. Resolves with the view. */
  async must(name, payload) {
    const reply = await this.send(name, payload);
    if (!reply.ok) throw new Error(`${name} was refused: ${JSON.stringify(reply.error)}`);
    return reply.room;
  }

  move(move) {
    return this.must("room:move", { move });
  }

  /** Resolves with the latest view, as soon as one passes the test. */
  sees(test) {
    return this.#until(() => (this.room && test(this.room) ? this.room : undefined));
  }

  /** Resolves with the first event of this name, past or future, that passes the test. */
  hears(name, test = () => true) {
    return this.#until(
      () => this.frames.find((frame) => frame.name === name && test(frame.payload))?.payload,
    );
  }

  close() {
    this.socket.disconnect();
  }

  #until(find) {
    return new Promise((resolve) => {
      const look = () => {
        const found = find();
        if (found === undefined) return;
        this.#waiters.delete(look);
        resolve(found);
      };
      this.#waiters.add(look);
      look();
    });
  }

  #receive(name, payload, room) {
    this.frames.push({ name, payload });
    this.room = room ?? this.room;
    for (const look of this.#waiters) look();
  }
}
