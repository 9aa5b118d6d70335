// boardgame.io with its in-memory store, both players always active, and no undo history.
import { ActivePlayers } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { newMatch, rematch, throwHand, viewOf } from "./rules.js";

const secret = (move) => ({ move, client: false, redact: true, ignoreStaleStateID: true });

const rps = {
  name: "rps",
  setup: newMatch,
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    throw: secret(({ G, playerID }, hand) => throwHand(G, Number(playerID), hand)),
    rematch: secret(({ G }) => rematch(G)),
  },
  playerView: ({ G, playerID }) => viewOf(G, Number(playerID)),
};

// `port` is handed to `listen` as it is, which is the only way to name a host.
const { appServer } = await Server({ games: [rps], origins: false }).run({
  port: { port: 0, host: "127.0.0.1" },
});
console.log(`running at http://127.0.0.1:${appServer.address().port}`);
