import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { connect } from "../../client/connection.ts";
import { LOG_LENGTH } from "../../server/store/store.ts";
import { timesLogged } from "../support/audit.ts";
import { reaches } from "../support/connection.ts";
import { owedMove } from "../support/moves.ts";

const WORDS = ["apple", "jazz", "quokka", "rhythm"];
const RPS = { game: "rps", options: { target: 3 } };
const HANGMAN = { game: "hangman", options: { rounds: 1, attempts: 3 } };
const ROOMS = [RPS, HANGMAN, RPS, HANGMAN, { ...RPS, bot: "easy" }, { ...HANGMAN, bot: "easy" }];

/** A room plays no more matches after this many entries, since the audit needs its logs whole. */
const LONGEST_LOG = LOG_LENGTH - 100;

/** Rooms that play match after match through Parlour's own client, and note each command that is confirmed. */
export class Tables {
  /** Moves confirmed so far. */
  moves = 0;
  #tables = [];
  #events = new EventEmitter();
  #isLastMatch = false;
  #thinkMs;

  constructor(thinkMs) {
    this.#thinkMs = thinkMs;
  }

  /** `optionsFor` gives each connection's options. */
  async open(count, url, optionsFor) {
    for (let index = 0; index < count; index++) {
      const request = ROOMS[index % ROOMS.length];
      const players = Array.from({ length: request.bot ? 1 : 2 }, () => connect(url, optionsFor()));
      const table = { request, players, confirmed: [], refusals: [] };
      table.played = this.#seatAndPlay(table);
      this.#tables.push(table);
    }
    await Promise.all(this.#connections.map((player) => reaches(player, ({ room }) => room)));
  }

  /** Resolves once every player has seen the game go on, unless their room has played all that it will. */
  async allPlayOn() {
    const playsOn = (player) => {
      const { version } = player.state.room;
      return reaches(player, ({ room }) => room.version > version + 2 || room.logged.rounds > LONGEST_LOG);
    };
    await Promise.all(this.#connections.map(playsOn));
  }

  /** Resolves at the very moment when so many more moves have been confirmed, or when no room plays on. */
  async played(moves) {
    const target = this.moves + moves;
    const enough = async () => {
      while (this.moves < target) await once(this.#events, "move");
    };
    await Promise.race([enough(), Promise.all(this.#tables.map(({ played }) => played))]);
  }

  /** Plays every match to its end, and compares what the players were told with what the server has. */
  async finish() {
    this.#isLastMatch = true;
    await Promise.all(this.#tables.map(({ played }) => played));
    const audits = await Promise.all(this.#tables.map(audit));
    const total = (name) => audits.reduce((sum, counts) => sum + counts[name], 0);
    const refusals = this.#tables.flatMap((table) => table.refusals);
    return { confirmed: this.moves, lost: total("lost"), doubled: total("doubled"), refusals };
  }

  close() {
    for (const connection of this.#connections) connection.close();
  }

  get #connections() {
    return this.#tables.flatMap(({ players }) => players);
  }

  async #seatAndPlay(table) {
    const [host, guest] = table.players;
    const { room } = await this.#note(table, {}, host.create(table.request));
    if (guest) await this.#note(table, {}, guest.join(room.code));
    const hosting = this.#play(table, host);
    await Promise.all([hosting, guest && this.#play(table, guest, hosting)]);
  }

  /** The host alone decides whether there is another match, and the guest accepts until the host has done. */
  async #play(table, player, hostHasDone = new Promise(() => {})) {
    const owed = (room) => owedMove(room, WORDS, Math.random);
    const mayRematch = ({ status, you, rematch }) =>
      status === "finished" && rematch === (you ? 0 : undefined);
    const isCut = ({ gone, status }) => gone || status === "closed";
    const isCalled = (state) => isCut(state) || owed(state.room) || mayRematch(state.room);
    while (await Promise.race([hostHasDone, reaches(player, isCalled)])) {
      if (!this.#isLastMatch) await sleep(Math.random() * 2 * this.#thinkMs);
      if (isCut(player.state)) return;
      const { room } = player.state;
      const move = owed(room);
      if (move) {
        await this.#note(table, { seat: room.you, turn: room.turn, move }, player.move(move));
        if (Math.random() < 0.1) await this.#chat(table, player);
      } else if (room.you === 0 && (this.#isLastMatch || room.logged.rounds > LONGEST_LOG)) return;
      else await this.#note(table, {}, player.rematch());
    }
  }

  /** Unlike a move, a chat line has no turn to stop it from being applied twice. */
  #chat(table, player) {
    const text = `${player.state.room.you} ${table.confirmed.length}`;
    return this.#note(table, { text }, player.chat(text));
  }

  async #note(table, command, replying) {
    const reply = await replying;
    if (reply.ok) table.confirmed.push(command);
    else table.refusals.push(reply.error.message);
    if (reply.ok && command.move) this.#events.emit("move", ++this.moves);
    return reply;
  }
}

/** Two counts must agree: each command is in the logs once, and each took the room one version on. */
async function audit({ players: [host], confirmed }) {
  let history = await host.history();
  while (history.error?.code === "unavailable" && host.state.status !== "closed") {
    await sleep(100);
    history = await host.history();
  }
  if (!history.ok) return { lost: confirmed.length, doubled: 0 };

  const times = confirmed
    .filter(({ move, text }) => move ?? text)
    .map((command) => timesLogged(command, history));
  const surplus = history.room.version - confirmed.length - botCommits(history);
  return {
    lost: Math.max(times.filter((count) => count === 0).length, -surplus),
    doubled: Math.max(times.filter((count) => count > 1).length, surplus),
  };
}

/** Each of a bot's Hangman moves is a commit of its own. Its throws are not. */
function botCommits({ room, rounds }) {
  if (room.game !== "hangman" || !room.seats[1].bot) return 0;
  return rounds.reduce((sum, { round }) => sum + (round.setter === 1 ? 1 : round.guessed.length), 0);
}
