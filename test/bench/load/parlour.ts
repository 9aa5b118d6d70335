import { nanoid } from "nanoid";
import { Seat } from "./seat.ts";
import { Wire } from "./wire.ts";

/** A player or spectator of Parlour, or of the bare server, which takes the same requests. */
export class ParlourSeat extends Seat {
  token = nanoid();
  room = undefined;
  wire = undefined;
  #fail = (error) => this.onFault(error);

  static async connect(url) {
    const seat = new ParlourSeat();
    await seat.connect(url);
    return seat;
  }

  async connect(url) {
    this.wire = await Wire.open(url, { token: this.token });
    this.wire.onEvent = (name, room) => name === "room:state" && this.#show(room);
    this.wire.onLost = this.#fail;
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

  throwHand(hand) {
    this.command("room:move", { throw: hand }).catch(this.#fail);
  }

  rematch() {
    this.command("room:rematch").catch(this.#fail);
  }

  /** An event can overtake the handling of a reply that arrived just before it. */
  #show(room) {
    if (room.code === this.room?.code && room.version < this.version) return;
    this.room = room;
    this.see(room.version, room.view?.score);
  }
}

export async function openSeats(urls, game = "rps") {
  const [host, guest] = await Promise.all(urls.map(ParlourSeat.connect));
  await host.ask("room:create", { id: nanoid(), game, name: "Host" });
  await guest.ask("room:join", { id: nanoid(), room: host.room.code, name: "Guest" });
  return [host, guest];
}
