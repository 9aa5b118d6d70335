import { WebSocket } from "ws";

const PACKET = /^(\d\d?)(\d*)/;

/** The least of socket.io's protocol, over a WebSocket. The real client would cost as much as the server that it loads. */
export class Wire {
  onEvent = () => {};
  onLost = () => {};
  #socket;
  #asked = new Map();
  #nextId = 0;

  static open(url, auth) {
    return new Promise((resolve, reject) => new Wire(url, auth, { resolve, reject }));
  }

  constructor(url, auth, opening) {
    this.#asked.set("connect", opening);
    this.#socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`, { perMessageDeflate: false })
      .on("message", (data) => this.#receive(data.toString(), auth))
      .on("error", (error) => this.#lose(error))
      .on("close", () => this.#lose(new Error("The server dropped a connection.")));
  }

  get isOpen() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /** Resolves with the acknowledgement, or rejects if that is a refusal. */
  async ask(...event) {
    const reply = await this.answer(...event);
    if (reply.ok) return reply;
    throw new Error(`A request was refused: ${JSON.stringify(reply.error)}`);
  }

  /** Resolves with the acknowledgement, whatever it says. */
  answer(...event) {
    if (!this.isOpen) return Promise.reject(new Error("A connection was lost."));
    const id = String(this.#nextId++);
    this.#socket.send(`42${id}${JSON.stringify(event)}`);
    return new Promise((resolve, reject) => this.#asked.set(id, { resolve, reject }));
  }

  close() {
    this.#socket.terminate();
  }

  #receive(text, auth) {
    const [head, type, id] = PACKET.exec(text);
    if (type === "2") return this.#socket.send("3");
    if (type === "0") return this.#socket.send(`40${JSON.stringify(auth)}`);
    if (type === "40") return this.#take("connect").resolve(this);
    if (type === "42") return this.onEvent(...JSON.parse(text.slice(head.length)));
    if (type !== "43") return this.#lose(new Error(`The server ended a connection: ${text}`));
    this.#take(id).resolve(JSON.parse(text.slice(head.length))[0]);
  }

  #take(id) {
    const asked = this.#asked.get(id);
    this.#asked.delete(id);
    return asked;
  }

  #lose(error) {
    for (const { reject } of this.#asked.values()) reject(error);
    this.onLost(error);
  }
}
