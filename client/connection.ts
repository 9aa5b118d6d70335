import { nanoid } from "nanoid";
import type { BotLevel } from "../shared/games/levels.ts";
import type { Answers, HistoryCursor, ReactionEvent, Reply } from "../shared/protocol/events.ts";
import { TOKEN_PATTERN } from "../shared/protocol/identifiers.ts";
import type { Reaction } from "../shared/protocol/reactions.ts";
import type { CommandName, RequestName } from "../shared/protocol/requests.ts";
import type { Listing, MatchOptions, Move, RoomView } from "../shared/protocol/views.ts";
import { wholeHistory } from "./history.ts";
import { Outbox, type Pending } from "./outbox.ts";
import { type Keeper, loadSeat, saveSeat } from "./saved-seat.ts";
import { type ConnectionStatus, Wire } from "./wire.ts";

export interface ConnectOptions {
  /** The player. By default the keeper's, or else a new one. */
  token?: string | undefined;
  /** Keeps the token, the room and unconfirmed commands, so that a later connection carries on. */
  keeper?: Keeper | undefined;
  /** In Node: the `http.Agent` to connect through. */
  agent?: object | undefined;
}

export interface ConnectionState {
  status: ConnectionStatus;
  room: RoomView | null;
  /** When `room` arrived, by `performance.now()`. Its countdowns run from then. */
  receivedAt: number;
  /** Requests that the server has not answered yet, oldest first. */
  pending: readonly Pending[];
  /** Why the oldest of them is being sent again, if it is. */
  delay: string | null;
  /** The room was deleted, or never was. `room` stays as it was last seen. */
  gone: boolean;
}

export interface NewRoom {
  game: string;
  name?: string | undefined;
  bot?: BotLevel | undefined;
  public?: boolean | undefined;
  options?: MatchOptions | undefined;
}

const ID_LENGTH = 12;
const ENTRANCES: Pending["name"][] = ["room:create", "room:pair", "room:join", "room:watch"];

/** Connects to a Parlour server as one player, to follow one room at a time. */
export function connect(url: string, options: ConnectOptions = {}): Connection {
  return new Connection(url, options);
}

/** Commands resolve with the server's final answer, however many reconnections that takes. None rejects. */
export class Connection {
  readonly token: string;
  readonly #wire: Wire;
  readonly #outbox: Outbox;
  readonly #keeper: Keeper | undefined;
  readonly #listeners = new Set<(state: ConnectionState) => void>();
  #state: ConnectionState;
  #code: string | null;
  #spectate = false;

  constructor(url: string, { token, keeper, agent }: ConnectOptions) {
    const kept = loadSeat(keeper);
    this.token = token ?? kept?.token ?? nanoid();
    if (!TOKEN_PATTERN.test(this.token))
      throw new RangeError("A token is 21 to 128 characters of A-Za-z0-9_-.");
    const saved = kept?.token === this.token ? kept : undefined;
    const pending = saved?.pending ?? [];
    this.#keeper = keeper;
    this.#code = saved?.code ?? null;
    this.#state = { status: "connecting", room: null, receivedAt: 0, pending, delay: null, gone: false };
    this.#wire = new Wire(url, this.token, (status) => this.#statusChanged(status), agent);
    this.#outbox = new Outbox(this.#wire, pending, {
      answered: (request, reply) => this.#answered(request, reply),
      delayed: (delay) => this.#update({ delay }),
    });
    this.#wire.socket.on("room:state", (room) => this.#update(this.#arrival(room)));
    this.#wire.socket.on("room:closed", ({ room }) => room === this.#code && this.#update({ gone: true }));
  }

  get state(): ConnectionState {
    return this.#state;
  }

  /** Calls the listener whenever the state changes. Returns the function that stops this. */
  subscribe(listener: (state: ConnectionState) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  onReaction(listener: (event: ReactionEvent) => void): () => void {
    this.#wire.socket.on("room:reaction", listener);
    return () => this.#wire.socket.off("room:reaction", listener);
  }

  /** Calls the listener with the public rooms, now and whenever they change, until the connection is closed. */
  watchLobby(listener: (rooms: Listing[]) => void): void {
    const ask = (): void =>
      this.#wire.request("lobby:watch", {}, (reply) => reply.ok && listener(reply.rooms));
    this.#wire.socket.on("lobby:state", ({ rooms }) => listener(rooms)).on("connect", ask);
    ask();
  }

  create(room: NewRoom): Promise<Reply> {
    return this.#command("room:create", { ...room });
  }

  /** Joins a public room where someone is waiting, or opens one. */
  pair(game: string, name?: string): Promise<Reply> {
    return this.#command("room:pair", { game, name });
  }

  join(code: string, as: { name?: string | undefined; key?: string | undefined } = {}): Promise<Reply> {
    return this.#command("room:join", { room: code, ...as });
  }

  /** Follows a room: from this token's seat if it has one, unless `spectate` is set. */
  watch(code: string, { spectate = false }: { spectate?: boolean } = {}): Promise<Reply> {
    return this.#send({ name: "room:watch", payload: { room: code, spectate } });
  }

  /** Moves in the turn that `state.room` shows. */
  move(move: Move): Promise<Reply> {
    return this.#inTurn("room:move", { move });
  }

  rematch(): Promise<Reply> {
    return this.#inTurn("room:rematch");
  }

  resign(): Promise<Reply> {
    return this.#inTurn("room:resign");
  }

  /** Claims the win from an absent opponent, once `claimInMs` has run out. */
  claim(): Promise<Reply> {
    return this.#inTurn("room:claim");
  }

  leave(): Promise<Reply> {
    return this.#command("room:leave", { room: this.#code });
  }

  addBot(bot: BotLevel): Promise<Reply> {
    return this.#command("room:add-bot", { room: this.#code, bot });
  }

  configure(settings: { locked?: boolean; muted?: boolean }): Promise<Reply> {
    return this.#command("room:configure", { room: this.#code, ...settings });
  }

  chat(text: string): Promise<Reply> {
    return this.#command("room:chat", { room: this.#code, text });
  }

  // The requests below change nothing, and are sent once: while offline they answer `unavailable`.

  react(reaction: Reaction): Promise<Reply<Answers["room:react"]>> {
    return this.#ask("room:react", { room: this.#code, reaction });
  }

  /** The whole history or, given a reply's `next`, one page of what came after it. */
  history(since?: HistoryCursor): Promise<Reply<Answers["room:history"]>> {
    if (!since) return wholeHistory(this);
    return this.#ask("room:history", { room: this.#code, spectate: this.#spectate, since });
  }

  suggestWord(): Promise<Reply<Answers["room:suggest"]>> {
    return this.#ask("room:suggest", { room: this.#code });
  }

  checkWord(word: string): Promise<Reply<Answers["word:check"]>> {
    return this.#ask("word:check", { word });
  }

  /** Disconnects. That is not leaving: the seat stays, and so does whatever the keeper holds. */
  close(): void {
    if (this.#state.status === "closed") return;
    this.#outbox.close();
    this.#wire.close();
    this.#update({ status: "closed" });
  }

  #ask<Name extends RequestName>(name: Name, payload: object): Promise<Reply<Answers[Name]>> {
    return new Promise((resolve) => this.#wire.request(name, payload, resolve));
  }

  #inTurn(name: CommandName, payload: object = {}): Promise<Reply> {
    return this.#command(name, { room: this.#code, turn: this.#state.room?.turn, ...payload });
  }

  #command(name: CommandName, payload: object): Promise<Reply> {
    return this.#send({ name, payload: { id: nanoid(ID_LENGTH), ...payload } });
  }

  #send(request: Pending): Promise<Reply> {
    const reply = this.#outbox.add(request);
    if (this.#state.status === "closed") return reply;
    this.#save();
    this.#outbox.flush();
    this.#update({});
    return reply;
  }

  #statusChanged(status: ConnectionStatus): void {
    if (status === "online" && this.#code)
      this.#outbox.resumeWith({ room: this.#code, spectate: this.#spectate });
    this.#outbox.flush();
    this.#update({ status });
  }

  #answered({ name, payload }: Pending, reply: Reply): void {
    if (reply.ok && ENTRANCES.includes(name)) {
      if (this.#code && this.#code !== reply.room.code) void this.#ask("room:unwatch", { room: this.#code });
      this.#code = reply.room.code;
      this.#spectate = payload.spectate === true;
    }
    this.#save();
    const isOurs = this.#code === null || this.#code === payload.room;
    const gone = !reply.ok && reply.error.code === "not_found" && isOurs;
    this.#update({ delay: null, ...(reply.ok && this.#arrival(reply.room)), ...(gone && { gone }) });
  }

  #arrival(room: RoomView): Partial<ConnectionState> {
    return room.code === this.#code ? { room, receivedAt: performance.now(), gone: false } : {};
  }

  #save(): void {
    const pending = this.#outbox.pending.filter(({ name }) => name !== "room:watch");
    saveSeat(this.#keeper, { token: this.token, code: this.#code, pending });
  }

  #update(change: Partial<ConnectionState>): void {
    this.#state = { ...this.#state, ...change, pending: this.#outbox.pending };
    for (const listener of this.#listeners) listener(this.#state);
  }
}
