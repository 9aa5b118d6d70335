// Colyseus with synchronised state. With --at-once it patches after each move, and not twenty times a second.
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { newMatch, rematch, throwHand } from "./rules.js";

const AT_ONCE = process.argv.includes("--at-once");

/** A patch rate of null would start a 60 Hz clock in each room, so a very slow rate is the cheaper way to turn it off. */
const NEVER_MS = 3_600_000;

const Player = schema({ score: t.uint8(), thrown: t.boolean(), last: t.string() }, "Player");
const State = schema(
  { version: t.uint32(), players: t.array(Player), winner: t.int8(), offered: t.boolean() },
  "State",
);

class Rps extends Room {
  maxClients = 2;
  #match = newMatch();

  onCreate() {
    if (AT_ONCE) this.patchRate = NEVER_MS;
    this.state = new State({ version: 0 });
    this.state.players.push(new Player(), new Player());
    this.onMessage("throw", (client, hand) => {
      throwHand(this.#match, this.clients.indexOf(client), hand);
      this.#show();
    });
    this.onMessage("rematch", () => {
      rematch(this.#match);
      this.#show();
    });
  }

  #show() {
    const { score, throws, last, winner, offered } = this.#match;
    this.state.version++;
    this.state.winner = winner ?? -1;
    this.state.offered = offered;
    this.state.players.forEach((player, seat) => {
      player.score = score[seat];
      player.thrown = throws[seat] !== null;
      player.last = last?.[seat] ?? "";
    });
    if (AT_ONCE) this.broadcastPatch();
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("rps", Rps);
await server.listen(0, "127.0.0.1");
console.log(`running at http://127.0.0.1:${transport.server.address().port}`);
