import { nanoid } from "nanoid";
import type {
  Answers,
  Cheers,
  HistoryCursor,
  ReactionEvent,
  Reply,
  VoterStatus,
} from "../shared/protocol/events.ts";
import { TOKEN_PATTERN } from "../shared/protocol/identifiers.ts";
import type { Refusal } from "../shared/protocol/refusal.ts";
import type { Reason } from "../shared/protocol/refusals.ts";
import type { RequestName } from "../shared/protocol/requests.ts";
import type { BotLevel, Listing, MatchOptions, Move, Reaction, RoomView } from "../shared/protocol/views.ts";
import { wholeHistory } from "./history.ts";
import { entersRoom, Outbox } from "./outbox.ts";
import { type Keeper, loadSeat, saveSeat } from "./saved-seat.ts";
import { Voter } from "./voter.ts";
import { type Details, type Payloads, type Pending, Wire, type WireState } from "./wire.ts";

export interface ConnectOptions {
  /** The player. By default the keeper's, or else a new one. */
  token?: string | undefined;
  /** In Parlour's own page: go by the browser's cookie, and by the token only if there is none. */
  browser?: boolean | undefined;
  /** One of the player's other identities, such as a guest's. */
  as?: string | undefined;
  /** Keeps the token, the room and unconfirmed commands, so that a later connection carries on. */
  keeper?: Keeper | undefined;
  /** In Node: the `http.Agent` to connect through. */
  agent?: object | undefined;
}

export interface ConnectionState extends WireState {
  room: RoomView | null;
  /** When `room` arrived, by `performance.now()`. Its countdowns run from then. */
  receivedAt: number;
  /** Requests that the server has not answered yet, oldest first. Checking `name` narrows `payload`. */
  pending: readonly (Pending & { payload: Record<string, unknown> })[];
  /** Why one of them is being sent again, if it is. */
  delay: string | null;
  /** The refusal whose message `delay` is. */
  delayedBy: WireState["refusal"];
  /** What the server said of this player's vote, when the room was last watched. */
  voter?: VoterStatus | undefined;
  /** The room was deleted, or never was. `room` stays as it was last seen. */
  gone: boolean;
  /** The server's reason, if it was a refusal that showed the room to be gone. */
  whyGone?: Reason | undefined;
}

export interface NewRoom {
  game: string;
  name?: string | undefined;
  bot?: BotLevel | undefined;
  public?: boolean | undefined;
  /** A challenge's code. It starts or resumes this token's run, with the challenge's own options. */
  challenge?: string | undefined;
  /** With `challenge`: carries on the run that has this pick-up code. */
  pickUp?: string | undefined;
  options?: MatchOptions | undefined;
}

const ID_LENGTH = 12;

const newId = (): string => nanoid(ID_LENGTH);

/** Connects to a Parlour server as one player, to follow one room at a time. */
export function connect(url: string, options: ConnectOptions = {}): Connection {
  return new Connection(url, options);
}

/** Commands resolve with the server's final answer, however many reconnections that takes. None rejects. */
export class Connection {
  readonly token: string;
  readonly #wire: Wire;
  readonly #outbox: Outbox;
  readonly #voter = new Voter((ballot) => this.#ask("room:vote", ballot));
  readonly #keeper: Keeper | undefined;
  readonly #listeners = new Set<(state: ConnectionState) => void>();
  #state: ConnectionState;
  #code: string | null;
  /** How the room is followed, so that it is resumed in the same way. */
  #watching: Details<"room:watch"> = {};

  constructor(url: string, { token, browser, as, keeper, agent }: ConnectOptions) {
    const kept = loadSeat(keeper);
    this.token = token ?? kept?.token ?? nanoid();
    if (!TOKEN_PATTERN.test(this.token))
      throw new RangeError("A token is 21 to 128 characters of A-Za-z0-9_-.");
    const saved = kept?.token === this.token ? kept : undefined;
    const pending = saved?.pending ?? [];
    this.#keeper = keeper;
    this.#code = saved?.code ?? null;
    this.#state = {
      status: "connecting",
      refusal: null,
      room: null,
      receivedAt: 0,
      pending,
      delay: null,
      delayedBy: null,
      gone: false,
    };
    const credentials = { token: this.token, browser, as };
    this.#wire = new Wire(url, credentials, (state) => this.#wireChanged(state), agent);
    this.#outbox = new Outbox(this.#wire, pending, {
      answered: (request, reply) =>
        reply.ok ? this.#granted(request, reply) : this.#refused(request, reply.error),
      delayed: () => this.#update({}),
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

  /** For players, the line and big screens: every spectator's reaction, counted four times a second. */
  onCheers(listener: (cheers: Cheers) => void): () => void {
    this.#wire.socket.on("room:cheers", listener);
    return () => this.#wire.socket.off("room:cheers", listener);
  }

  /** Calls the listener with the public rooms, now and whenever they change, until the connection is closed. */
  watchLobby(listener: (rooms: Listing[]) => void): void {
    const ask = (): void =>
      this.#wire.request("lobby:watch", {}, (reply) => reply.ok && listener(reply.rooms));
    this.#wire.socket.on("lobby:state", ({ rooms }) => listener(rooms)).on("connect", ask);
    ask();
  }

  create(room: NewRoom): Promise<Reply> {
    return this.#send({ name: "room:create", payload: { ...room, id: newId() } });
  }

  /** Joins a public room where someone is waiting, or opens one. */
  pair(game: string, name?: string, how: Omit<Details<"room:pair">, "game" | "name"> = {}): Promise<Reply> {
    return this.#send({ name: "room:pair", payload: { ...how, id: newId(), game, name } });
  }

  join(code: string, as: Details<"room:join"> = {}): Promise<Reply> {
    return this.#send({ name: "room:join", payload: { ...as, id: newId(), room: code } });
  }

  /** Follows a room: from this token's seat if it has one, unless `spectate` is set. */
  watch(code: string, how: Details<"room:watch"> = {}): Promise<Reply> {
    return this.#send({ name: "room:watch", payload: { ...how, room: code } });
  }

  /** Moves in the turn that `state.room` shows. */
  move(move: Move): Promise<Reply> {
    return this.#send({ name: "room:move", payload: { ...this.#inTurn(), move } });
  }

  rematch(): Promise<Reply> {
    return this.#send({ name: "room:rematch", payload: this.#inTurn() });
  }

  resign(): Promise<Reply> {
    return this.#send({ name: "room:resign", payload: this.#inTurn() });
  }

  /** Claims the win from an absent opponent, once `claimInMs` has run out. */
  claim(): Promise<Reply> {
    return this.#send({ name: "room:claim", payload: this.#inTurn() });
  }

  /** Ends the match with nobody losing, once `callOffInMs` has run out. */
  callOff(): Promise<Reply> {
    return this.#send({ name: "room:call-off", payload: this.#inTurn() });
  }

  leave(): Promise<Reply> {
    return this.#send({ name: "room:leave", payload: this.#inRoom() });
  }

  addBot(bot: BotLevel): Promise<Reply> {
    return this.#send({ name: "room:add-bot", payload: { ...this.#inRoom(), bot } });
  }

  configure(settings: Details<"room:configure">): Promise<Reply> {
    return this.#send({ name: "room:configure", payload: { ...this.#inRoom(), ...settings } });
  }

  chat(text: string): Promise<Reply> {
    return this.#send({ name: "room:chat", payload: { ...this.#inRoom(), text } });
  }

  /** Frees the other seat or, for the owner of a line, removes the person with this `id`. */
  remove(guest?: string): Promise<Reply> {
    return this.#send({ name: "room:remove", payload: { ...this.#inTurn(), guest } });
  }

  /** Offers another game, or other options, for the next match. `keep` keeps those that views leave out. */
  propose(game: string, options?: MatchOptions, { keep }: { keep?: boolean } = {}): Promise<Reply> {
    return this.#send({ name: "room:propose", payload: { ...this.#inTurn(), game, options, keep } });
  }

  /** By default, the proposal that `state.room` shows. */
  accept(proposal: string = this.#state.room?.proposal?.id ?? ""): Promise<Reply> {
    return this.#send({ name: "room:accept", payload: { ...this.#inTurn(), proposal } });
  }

  /** Joins the line of a room where the winner stays on. */
  queue(code: string, as: Details<"room:queue"> = {}): Promise<Reply> {
    return this.#send({ name: "room:queue", payload: { ...as, id: newId(), room: code } });
  }

  /** Ends the evening, and shows the podium. */
  finish(): Promise<Reply> {
    return this.#send({ name: "room:finish", payload: this.#inRoom() });
  }

  /** Becomes the owner of the line, once `takeOverInMs` has run out. */
  takeOver(): Promise<Reply> {
    return this.#send({ name: "room:take-over", payload: this.#inRoom() });
  }

  addCrowd(voteSeconds?: number, { paused }: { paused?: boolean } = {}): Promise<Reply> {
    return this.#send({ name: "room:add-crowd", payload: { ...this.#inRoom(), voteSeconds, paused } });
  }

  closeVote(): Promise<Reply> {
    return this.#send({ name: "room:close-vote", payload: { ...this.#inRoom(), vote: this.#vote } });
  }

  /** Votes in the vote that `state.room` shows. While that is open, the ballot is cast again after any fault. */
  vote(move: Move): Promise<Reply<Answers["room:vote"]>> {
    return this.#voter.vote({ room: this.#room, vote: this.#vote, move });
  }

  // The requests below change nothing, and are sent once: while offline they answer `unavailable`.

  react(reaction: Reaction): Promise<Reply<Answers["room:react"]>> {
    return this.#ask("room:react", { room: this.#room, reaction });
  }

  /** The whole history or, given a reply's `next`, one page of what came after it. */
  history(since?: HistoryCursor): Promise<Reply<Answers["room:history"]>> {
    if (!since) return wholeHistory(this);
    const { spectate, screen } = this.#watching;
    return this.#ask("room:history", { room: this.#room, spectate: spectate || screen, since });
  }

  /** The rounds of one match of this sitting, whichever game it was of. */
  matchHistory(match: number): Promise<Reply<Answers["room:history"]>> {
    return this.#ask("room:history", { room: this.#room, match });
  }

  suggestWord(): Promise<Reply<Answers["room:suggest"]>> {
    return this.#ask("room:suggest", { room: this.#room });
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

  #ask<Name extends RequestName>(name: Name, payload: Payloads[Name]): Promise<Reply<Answers[Name]>> {
    return new Promise((resolve) => this.#wire.request(name, payload, resolve));
  }

  /** Before there is a room or a view, these getters give placeholders that the server refuses. */
  get #room(): string {
    return this.#code ?? "";
  }

  get #vote(): string {
    return this.#state.room?.vote?.id ?? "none";
  }

  #inRoom(): { id: string; room: string } {
    return { id: newId(), room: this.#room };
  }

  #inTurn(): { id: string; room: string; turn: number } {
    return { ...this.#inRoom(), turn: this.#state.room?.turn ?? -1 };
  }

  /** Queues a command, and saves it before it is sent. */
  #send(request: Pending): Promise<Reply> {
    const reply = this.#outbox.add(request);
    if (this.#state.status === "closed") return reply;
    this.#save();
    this.#outbox.flush();
    this.#update({});
    return reply;
  }

  #wireChanged(state: WireState): void {
    if (state.status === "online" && this.#code)
      this.#outbox.resumeWith({ ...this.#watching, room: this.#code });
    this.#outbox.flush();
    this.#update(state);
  }

  #granted(request: Pending, { room, ballot, lockedOut }: Answers["room:watch"]): void {
    if (entersRoom(request)) {
      if (this.#code && this.#code !== room.code) void this.#ask("room:unwatch", { room: this.#code });
      this.#code = room.code;
      this.#watching = request.name === "room:watch" ? request.payload : {};
    }
    this.#save();
    const voter = request.name === "room:watch" && {
      ballot: this.#voter.isCasting ? undefined : ballot,
      lockedOut,
    };
    this.#update({ ...this.#arrival(room), ...(voter && { voter }) });
    if (voter) this.#voter.resume(voter);
  }

  #refused({ name, payload }: Pending, { code, reason }: Refusal["error"]): void {
    // A refused watch changes nothing, and saving would make a seat in a vanished room look recent.
    if (name !== "room:watch") this.#save();
    const isOurs = this.#code === null || ("room" in payload && payload.room === this.#code);
    this.#update(code === "not_found" && isOurs ? { gone: true, whyGone: reason } : {});
  }

  /** What a view changes in the state: nothing, unless it is of the room that is followed. */
  #arrival(room: RoomView): Partial<ConnectionState> {
    return room.code === this.#code
      ? { room, receivedAt: performance.now(), gone: false, whyGone: undefined }
      : {};
  }

  #save(): void {
    const pending = this.#outbox.pending.filter(({ name }) => name !== "room:watch");
    saveSeat(this.#keeper, { token: this.token, code: this.#code, pending });
  }

  #update(change: Partial<ConnectionState>): void {
    const { pending, delayedBy } = this.#outbox;
    this.#state = { ...this.#state, ...change, pending, delay: delayedBy?.message ?? null, delayedBy };
    this.#voter.observe(this.#state);
    for (const listener of this.#listeners) listener(this.#state);
  }
}
