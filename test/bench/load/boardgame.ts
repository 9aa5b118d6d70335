import { Seat } from "./seat.ts";
import { Wire } from "./wire.ts";

/** Sends what boardgame.io's own client does, without running its reducer. */
class BoardgameSeat extends Seat {
  #wire;
  #player;

  constructor(wire, player) {
    super();
    this.#wire = wire;
    this.#player = player;
    wire.onLost = (error) => this.onFault(error);
    wire.onEvent = (name, _matchID, payload) => {
      const state = name === "update" ? payload : payload.state;
      if (state) this.see(state._stateID, state.G.score);
    };
    wire.emit("sync", player.matchID, player.playerID, player.credentials, 2);
  }

  throwHand(hand) {
    this.#move("throw", [hand]);
  }

  rematch() {
    this.#move("rematch", []);
  }

  #move(type, args) {
    const { matchID, playerID, credentials } = this.#player;
    const action = { type: "MAKE_MOVE", payload: { type, args, playerID, credentials } };
    this.#wire.emit("update", action, this.version, matchID, playerID);
  }
}

async function post(url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`A request was refused: ${await response.text()}`);
  return response.json();
}

export async function openSeats([url]) {
  const { matchID } = await post(`${url}/games/rps/create`, { numPlayers: 2 });
  const sit = async (playerID, playerName) => {
    const joined = await post(`${url}/games/rps/${matchID}/join`, { playerID, playerName });
    const wire = await Wire.open(url, {}, "rps");
    return new BoardgameSeat(wire, { matchID, playerID, credentials: joined.playerCredentials });
  };
  return [await sit("0", "Host"), await sit("1", "Guest")];
}
