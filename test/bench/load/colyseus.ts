import { Seat } from "./seat.ts";

// Without Node's own WebSocket the SDK uses `ws`, as the load on every other server does.
delete globalThis.WebSocket;
const { Client } = await import("@colyseus/sdk");

class ColyseusSeat extends Seat {
  #room;

  constructor(room) {
    super();
    this.#room = room;
    room.reconnection.enabled = false;
    room.onStateChange(({ version, players }) => this.see(version, [players[0].score, players[1].score]));
    room.onLeave(() => this.onFault(new Error("The server dropped a connection.")));
  }

  throwHand(hand) {
    this.#room.send("throw", hand);
  }

  rematch() {
    this.#room.send("rematch");
  }
}

export async function openSeats([url]) {
  const client = new Client(url);
  const room = await client.create("rps");
  return [new ColyseusSeat(room), new ColyseusSeat(await client.joinById(room.roomId))];
}
