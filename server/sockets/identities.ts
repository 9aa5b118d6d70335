import { setImmediate } from "node:timers/promises";
import type { Log } from "../log.ts";
import { idsOf, type Players } from "../players/players.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Io } from "./io.ts";

/** Keeps each open socket the player that its device now is. */
export class SocketIdentities {
  readonly #io: Io;
  readonly #players: Players;
  readonly #rooms: Rooms;
  readonly #log: Log;
  #checkOfAll: "idle" | "running" | "due again" = "idle";

  constructor(io: Io, players: Players, rooms: Rooms, log: Log) {
    this.#io = io;
    this.#players = players;
    this.#rooms = rooms;
    this.#log = log;
  }

  /** A socket that has become another player is cut, and connects again as them. Without an id, all are checked. */
  async check(id?: string): Promise<void> {
    // A handshake that is still reading its player reads again. One that has finished is a socket after this wait.
    this.#players.noteChange(id);
    await setImmediate();
    const sockets = [...this.#io.sockets.sockets.values()];
    for (const { data, conn } of sockets.filter(
      ({ data }) => id === undefined || data.client.player === id,
    )) {
      const { client, visitor } = data;
      const player = await this.#players.find(client.device);
      if (player.id !== client.player) conn.close(true);
      else {
        client.ids = idsOf(player, visitor.as);
        this.#rooms.reidentify(client);
      }
    }
  }

  /** For a message from another node. If a check fails, the end of that fault brings another of all. */
  async checkInBackground(id?: string): Promise<void> {
    const check = (): Promise<void> =>
      this.check(id).catch((err: unknown) =>
        this.#log.warn({ err }, "Sockets' players could not be checked"),
      );
    if (id !== undefined) return check();
    const wasIdle = this.#checkOfAll === "idle";
    this.#checkOfAll = "due again";
    if (!wasIdle) return;
    while (this.#checkOfAll === "due again") {
      this.#checkOfAll = "running";
      await check();
    }
    this.#checkOfAll = "idle";
  }
}
