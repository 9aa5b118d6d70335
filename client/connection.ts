import { nanoid } from "nanoid";
import type { Answers, Cheers, HistoryCursor, ReactionEvent, Reply } from "../shared/protocol/events.ts";
import type { BotLevel, Listing, MatchOptions, Move, Reaction } from "../shared/protocol/views.ts";
import { wholeHistory } from "./history.ts";
import { type ConnectionState, type ConnectOptions, RoomFollower } from "./room-follower.ts";
import type { Details } from "./wire.ts";

export type { ConnectionState, ConnectOptions };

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
  readonly #follower: RoomFollower;

  constructor(url: string, options: ConnectOptions) {
    this.#follower = new RoomFollower(url, options);
    this.token = this.#follower.token;
  }

  get state(): ConnectionState {
    return this.#follower.state;
  }

  /** Calls the listener whenever the state changes. Returns the function that stops this. */
  subscribe(listener: (state: ConnectionState) => void): () => void {
    return this.#follower.subscribe(listener);
  }

  onReaction(listener: (event: ReactionEvent) => void): () => void {
    const socket = this.#follower.wire.socket.on("room:reaction", listener);
    return () => socket.off("room:reaction", listener);
  }

  /** For players, the line and big screens: every spectator's reaction, counted four times a second. */
  onCheers(listener: (cheers: Cheers) => void): () => void {
    const socket = this.#follower.wire.socket.on("room:cheers", listener);
    return () => socket.off("room:cheers", listener);
  }

  /** Calls the listener with the public rooms, now and whenever they change, until the connection is closed. */
  watchLobby(listener: (rooms: Listing[]) => void): void {
    const { wire } = this.#follower;
    const ask = (): void => wire.request("lobby:watch", {}, (reply) => reply.ok && listener(reply.rooms));
    wire.socket.on("lobby:state", ({ rooms }) => listener(rooms)).on("connect", ask);
    ask();
  }

  create(room: NewRoom): Promise<Reply> {
    return this.#follower.send({ name: "room:create", payload: { ...room, id: newId() } });
  }

  /** Joins a public room where someone is waiting, or opens one. */
  pair(game: string, name?: string, how: Omit<Details<"room:pair">, "game" | "name"> = {}): Promise<Reply> {
    return this.#follower.send({ name: "room:pair", payload: { ...how, id: newId(), game, name } });
  }

  join(code: string, as: Details<"room:join"> = {}): Promise<Reply> {
    return this.#follower.send({ name: "room:join", payload: { ...as, id: newId(), room: code } });
  }

  /** Follows a room: from this token's seat if it has one, unless `spectate` is set. */
  watch(code: string, how: Details<"room:watch"> = {}): Promise<Reply> {
    return this.#follower.send({ name: "room:watch", payload: { ...how, room: code } });
  }

  /** Moves in the turn that `state.room` shows. */
  move(move: Move): Promise<Reply> {
    return this.#follower.send({ name: "room:move", payload: { ...this.#inTurn(), move } });
  }

  rematch(): Promise<Reply> {
    return this.#follower.send({ name: "room:rematch", payload: this.#inTurn() });
  }

  resign(): Promise<Reply> {
    return this.#follower.send({ name: "room:resign", payload: this.#inTurn() });
  }

  /** Claims the win from an absent opponent, once `claimInMs` has run out. */
  claim(): Promise<Reply> {
    return this.#follower.send({ name: "room:claim", payload: this.#inTurn() });
  }

  /** Ends the match with nobody losing, once `callOffInMs` has run out. */
  callOff(): Promise<Reply> {
    return this.#follower.send({ name: "room:call-off", payload: this.#inTurn() });
  }

  leave(): Promise<Reply> {
    return this.#follower.send({ name: "room:leave", payload: this.#inRoom() });
  }

  addBot(bot: BotLevel): Promise<Reply> {
    return this.#follower.send({ name: "room:add-bot", payload: { ...this.#inRoom(), bot } });
  }

  configure(settings: Details<"room:configure">): Promise<Reply> {
    return this.#follower.send({ name: "room:configure", payload: { ...this.#inRoom(), ...settings } });
  }

  chat(text: string): Promise<Reply> {
    return this.#follower.send({ name: "room:chat", payload: { ...this.#inRoom(), text } });
  }

  /** Frees the other seat or, for the owner of a line, removes the person with this `id`. */
  remove(guest?: string): Promise<Reply> {
    return this.#follower.send({ name: "room:remove", payload: { ...this.#inTurn(), guest } });
  }

  /** Offers another game, or other options, for the next match. `keep` keeps those that views leave out. */
  propose(game: string, options?: MatchOptions, { keep }: { keep?: boolean } = {}): Promise<Reply> {
    return this.#follower.send({ name: "room:propose", payload: { ...this.#inTurn(), game, options, keep } });
  }

  /** By default, the proposal that `state.room` shows. */
  accept(proposal: string = this.state.room?.proposal?.id ?? ""): Promise<Reply> {
    return this.#follower.send({ name: "room:accept", payload: { ...this.#inTurn(), proposal } });
  }

  /** Joins the line of a room where the winner stays on. */
  queue(code: string, as: Details<"room:queue"> = {}): Promise<Reply> {
    return this.#follower.send({ name: "room:queue", payload: { ...as, id: newId(), room: code } });
  }

  /** Ends the evening, and shows the podium. */
  finish(): Promise<Reply> {
    return this.#follower.send({ name: "room:finish", payload: this.#inRoom() });
  }

  /** Becomes the owner of the line, once `takeOverInMs` has run out. */
  takeOver(): Promise<Reply> {
    return this.#follower.send({ name: "room:take-over", payload: this.#inRoom() });
  }

  addCrowd(voteSeconds?: number, { paused }: { paused?: boolean } = {}): Promise<Reply> {
    return this.#follower.send({
      name: "room:add-crowd",
      payload: { ...this.#inRoom(), voteSeconds, paused },
    });
  }

  closeVote(): Promise<Reply> {
    return this.#follower.send({ name: "room:close-vote", payload: { ...this.#inRoom(), vote: this.#vote } });
  }

  /** Votes in the vote that `state.room` shows. While that is open, the ballot is cast again after any fault. */
  vote(move: Move): Promise<Reply<Answers["room:vote"]>> {
    return this.#follower.voter.vote({ room: this.#room, vote: this.#vote, move });
  }

  // The requests below change nothing, and are sent once: while offline they answer `unavailable`.

  react(reaction: Reaction): Promise<Reply<Answers["room:react"]>> {
    return this.#follower.ask("room:react", { room: this.#room, reaction });
  }

  /** The whole history or, given a reply's `next`, one page of what came after it. */
  history(since?: HistoryCursor): Promise<Reply<Answers["room:history"]>> {
    if (!since) return wholeHistory(this);
    const { spectate, screen } = this.#follower.watching;
    return this.#follower.ask("room:history", { room: this.#room, spectate: spectate || screen, since });
  }

  /** The rounds of one match of this sitting, whichever game it was of. */
  matchHistory(match: number): Promise<Reply<Answers["room:history"]>> {
    return this.#follower.ask("room:history", { room: this.#room, match });
  }

  suggestWord(): Promise<Reply<Answers["room:suggest"]>> {
    return this.#follower.ask("room:suggest", { room: this.#room });
  }

  checkWord(word: string): Promise<Reply<Answers["word:check"]>> {
    return this.#follower.ask("word:check", { word });
  }

  /** Disconnects. That is not leaving: the seat stays, and so does whatever the keeper holds. */
  close(): void {
    this.#follower.close();
  }

  /** Before there is a room or a view, these getters give placeholders that the server refuses. */
  get #room(): string {
    return this.#follower.code ?? "";
  }

  get #vote(): string {
    return this.state.room?.vote?.id ?? "none";
  }

  #inRoom(): { id: string; room: string } {
    return { id: newId(), room: this.#room };
  }

  #inTurn(): { id: string; room: string; turn: number } {
    return { ...this.#inRoom(), turn: this.state.room?.turn ?? -1 };
  }
}
