import { nanoid } from "nanoid";
import { Wire } from "./wire.ts";

/** A player or a spectator, and the latest view that they have. */
export class Seat {
  token = nanoid();
  room = undefined;
  wire = undefined;
  onView = () => {};
  onFault = () => {};

  static async connect(url) {
    const seat = new Seat();
    await seat.connect(url);
    return seat;
  }

  get version() {
    return this.room?.version ?? -1;
  }

  async connect(url) {
    this.wire = await Wire.open(url, { token: this.token });
    this.wire.onEvent = (name, room) => name === "room:state" && this.#show(room);
    this.wire.onLost = (error) => this.onFault(error);
  }

  async ask(name, payload) {
    const reply = await this.wire.ask(name, payload);
    if (reply.room) this.#show(reply.room);
    return reply;
  }

  /** Sends a command to this seat's room, for its present turn. */
  command(name, move) {
    return this.ask(name, { id: nanoid(), room: this.room.code, turn: this.room.turn, move });
  }

  /** Resolves once the view passes the test. It takes over `onView` and `onFault`. */
  until(test) {
    return new Promise((resolve, reject) => {
      this.onView = () => test(this.room) && resolve();
      this.onFault = reject;
      this.onView();
    });
  }

  /** An HTTP request as this player. Resolves with the answer, or rejects if that is a refusal. */
  async fetch(url, body) {
    const headers = { authorization: `Bearer ${this.token}`, "content-type": "application/json" };
    const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
    const answer = await (await fetch(url, request)).json();
    if (answer.ok) return answer;
    throw new Error(`A request was refused: ${JSON.stringify(answer.error)}`);
  }

  /** An event can overtake the handling of a reply that arrived just before it. */
  #show(room) {
    if (room.code === this.room?.code && room.version < this.version) return;
    this.room = room;
    this.onView();
  }
}

export async function openSeats(urls, game = "rps") {
  const [host, guest] = await Promise.all(urls.map(Seat.connect));
  await host.ask("room:create", { id: nanoid(), game, name: "Host" });
  await guest.ask("room:join", { id: nanoid(), room: host.room.code, name: "Guest" });
  return [host, guest];
}
