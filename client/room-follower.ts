import { nanoid } from "nanoid";
import type { Answers, Reply, VoterStatus } from "../shared/protocol/events.ts";
import { TOKEN_PATTERN } from "../shared/protocol/identifiers.ts";
import type { Reason } from "../shared/protocol/refusals.ts";
import type { RequestName } from "../shared/protocol/requests.ts";
import type { RoomView } from "../shared/protocol/views.ts";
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

/** The state behind a `Connection`: the room that it follows and its unanswered commands, through reconnections and restarts. */
export class RoomFollower {
  readonly token: string;
  readonly wire: Wire;
  readonly voter = new Voter((ballot) => this.ask("room:vote", ballot));
  state: ConnectionState;
  /** The room that is followed, which is known before its view is. */
  code: string | null;
  /** How the room is followed, so that it is resumed in the same way. */
  watching: Details<"room:watch"> = {};
  readonly #outbox: Outbox;
  readonly #keeper: Keeper | undefined;
  readonly #listeners = new Set<(state: ConnectionState) => void>();

  constructor(url: string, { token, browser, as, keeper, agent }: ConnectOptions) {
    const kept = loadSeat(keeper);
    this.token = token ?? kept?.token ?? nanoid();
    if (!TOKEN_PATTERN.test(this.token))
      throw new RangeError("A token is 21 to 128 characters of A-Za-z0-9_-.");
    const saved = kept?.token === this.token ? kept : undefined;
    const pending = saved?.pending ?? [];
    this.#keeper = keeper;
    this.code = saved?.code ?? null;
    this.state = {
      status: "connecting",
      refusal: null,
      room: null,
      receivedAt: 0,
      pending,
      delay: null,
      delayedBy: null,
      gone: false,
    };
    this.wire = new Wire(url, { token: this.token, browser, as }, (state) => this.#wireChanged(state), agent);
    this.#outbox = new Outbox(this.wire, pending, {
      answered: (request, reply) => this.#answered(request, reply),
      delayed: () => this.#update({}),
    });
    this.wire.socket.on("room:state", (room) => this.#update(this.#arrival(room)));
    this.wire.socket.on("room:closed", ({ room }) => room === this.code && this.#update({ gone: true }));
  }

  subscribe(listener: (state: ConnectionState) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Sends a command after those before it, until it is answered. */
  send(request: Pending): Promise<Reply> {
    const reply = this.#outbox.add(request);
    if (this.state.status === "closed") return reply;
    this.#save();
    this.#outbox.flush();
    this.#update({});
    return reply;
  }

  /** Sends a request once. */
  ask<Name extends RequestName>(name: Name, payload: Payloads[Name]): Promise<Reply<Answers[Name]>> {
    return new Promise((resolve) => this.wire.request(name, payload, resolve));
  }

  close(): void {
    if (this.state.status === "closed") return;
    this.#outbox.close();
    this.wire.close();
    this.#update({ status: "closed" });
  }

  #wireChanged(state: WireState): void {
    if (state.status === "online" && this.code)
      this.#outbox.resumeWith({ ...this.watching, room: this.code });
    this.#outbox.flush();
    this.#update(state);
  }

  #answered(request: Pending, reply: Reply<Answers["room:watch"]>): void {
    if (reply.ok && entersRoom(request)) {
      if (this.code && this.code !== reply.room.code) void this.ask("room:unwatch", { room: this.code });
      this.code = reply.room.code;
      this.watching = request.name === "room:watch" ? request.payload : {};
    }
    // A refused watch changes nothing, and saving would make a seat in a vanished room look recent.
    if (reply.ok || request.name !== "room:watch") this.#save();
    const isOurs = this.code === null || ("room" in request.payload && this.code === request.payload.room);
    const gone = !reply.ok && reply.error.code === "not_found" && isOurs;
    const voter = reply.ok &&
      request.name === "room:watch" && {
        ballot: this.voter.isCasting ? undefined : reply.ballot,
        lockedOut: reply.lockedOut,
      };
    this.#update({
      ...(reply.ok && this.#arrival(reply.room)),
      ...(voter && { voter }),
      ...(gone && { gone, whyGone: reply.error.reason }),
    });
    if (voter) this.voter.resume(voter);
  }

  #arrival(room: RoomView): Partial<ConnectionState> {
    return room.code === this.code
      ? { room, receivedAt: performance.now(), gone: false, whyGone: undefined }
      : {};
  }

  #save(): void {
    const pending = this.#outbox.pending.filter(({ name }) => name !== "room:watch");
    saveSeat(this.#keeper, { token: this.token, code: this.code, pending });
  }

  #update(change: Partial<ConnectionState>): void {
    const { pending, delayedBy } = this.#outbox;
    this.state = { ...this.state, ...change, pending, delay: delayedBy?.message ?? null, delayedBy };
    this.voter.observe(this.state);
    for (const listener of this.#listeners) listener(this.state);
  }
}
