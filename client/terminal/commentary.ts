import type { RoomView } from "../../shared/protocol/views.ts";
import type { Connection, ConnectionState } from "../connection.ts";
import { chatSince, followHistory } from "../history.ts";
import { SealChecker } from "../seal-checker.ts";
import { gameNamed, isGame } from "./games/registry.ts";
import { nameOf } from "./players.ts";
import { narrate } from "./room-lines.ts";
import type { Screen } from "./screen.ts";
import { counted, type Line, toned } from "./text.ts";

/** Prints all that happens in the connection's room, as it happens. Returns the function that stops this. */
export function startCommentary(connection: Connection, screen: Screen): () => void {
  const seals = new SealReporter();
  let told: RoomView | undefined;
  let wasOnline = true;
  let refusalTold: string | undefined;
  let chatLinesTold = 0;

  const tell = ({ room, status, refusal }: ConnectionState): void => {
    if (wasOnline !== (status === "online")) {
      wasOnline = !wasOnline;
      screen.say(toned("news", wasOnline ? "Connected again." : "The connection is lost. Reconnecting…"));
    }
    if (refusal && refusal.message !== refusalTold) screen.say(toned("news", refusal.message));
    refusalTold = refusal?.message;
    if (!room || room === told || !isGame(room.game)) return;
    screen.say(...narrate(told, room), ...seals.observe(room));
    if (room.status === "finished") screen.say(...seals.summary());
    told = room;
  };
  tell(connection.state);

  const stops = [
    connection.subscribe(tell),
    followHistory(connection, (history) => {
      for (const { seat, text } of chatSince(history, chatLinesTold)) {
        if (told) screen.say(toned("news", `${nameOf(told, seat)} says: ${text}`));
      }
      chatLinesTold = history.linesSaid;
    }),
    connection.onReaction(({ seat, reaction }) => {
      const name = told && seat !== null ? nameOf(told, seat) : "A spectator";
      screen.say(toned("quiet", `${name} reacts: ${reaction.replace("-", " ")}`));
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    screen.say(...seals.summary());
  };
}

/** Says why a request is taking a while, such as a rate limit, once for each time that it happens. */
export function reportDelays(connection: Connection, screen: Screen): void {
  let told: string | null = null;
  connection.subscribe(({ delay, status }) => {
    if (delay && delay !== told && status === "online") screen.say(toned("news", `${delay} Retrying…`));
    told = delay;
  });
}

/** Reports a broken seal at once, and the kept ones after the match. */
class SealReporter {
  readonly #checker = new SealChecker();
  #checkedTurn: number | undefined;
  #kept = 0;
  #hasBroken = false;

  /** Give it every view as it arrives. */
  observe(room: RoomView): Line[] {
    this.#checker.observe(room);
    const last = room.view?.last;
    if (!last || last.turn === this.#checkedTurn) return [];
    this.#checkedTurn = last.turn;
    const game = gameNamed(room.game);
    const check = this.#checker.check(last, game);
    if (check?.isKept) this.#kept += 1;
    if (!check || check.isKept) return [];
    this.#hasBroken = true;
    const warning = `WARNING: the CPU's ${game.sealedNoun} does not match the seal it showed before you moved.`;
    return [toned("alarm", warning), toned("alarm", "This server may be cheating.")];
  }

  /** Counts the seals kept since the last summary. There is none once a seal has been broken. */
  summary(): Line[] {
    const kept = this.#kept;
    this.#kept = 0;
    if (kept === 0 || this.#hasBroken) return [];
    const checked = counted(kept, "seal");
    return [toned("quiet", `✓ Fair play: the CPU chose first, and kept to its choice (${checked} checked).`)];
  }
}
