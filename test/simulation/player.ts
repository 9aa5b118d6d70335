import { REQUESTS } from "../../shared/protocol/requests.ts";
import { pick } from "../../shared/random.ts";
import { endingCommand, enterRoom, likelyCommand, owedRequest, randomCommand } from "./choices.ts";

const RESEND_MS = 2_500;

/** A room remembers this many of a player's commands, so no copy of an older one may be left about. */
const REMEMBERED = 8;

/** Someone who plays or watches. Like a real client, it knows only what it is sent, and resends until answered. */
export class SimulatedPlayer {
  /** The room that it follows, and its latest view of it. */
  code;
  view;
  pending;
  client;
  #cluster;
  #world;
  #commands = 0;
  #connections = 0;
  #wakesAt = 0;
  /** The room that it last left. */
  #left;
  /** The requests that nodes are working on, copies included. */
  #inService = new Set();

  constructor(cluster, name, { player = `secret-${name}`, code, isSpectator = false } = {}) {
    Object.assign(this, { name, player, code, isSpectator });
    this.#cluster = cluster;
    this.#world = cluster.world;
    this.#step();
  }

  /** Closes the page, and comes back later. */
  sleep(ms) {
    this.client?.close();
    this.#wakesAt = this.#world.now() + ms;
  }

  #step() {
    const world = this.#world;
    if (world.now() < this.#wakesAt) return void world.after(this.#wakesAt - world.now(), () => this.#step());
    if (this.view && this.client?.connected) this.#cluster.judge.group.follows(this.code, this.player);
    if (this.client && world.injects("droppedConnection")) this.client.close();
    if (!this.client?.connected) {
      this.client = this.#connect();
      this.view = undefined;
      if (this.pending) this.pending.sentAt = -Infinity;
    }
    const isTooFarAhead = [...this.#inService].some(
      ({ node, request }) => node.isAlive && this.#isOld(request),
    );
    if (!isTooFarAhead) this.pending ??= this.#choose();
    if (this.client && this.pending && world.now() - this.pending.sentAt > RESEND_MS)
      this.#send(this.pending);
    world.after(this.#pauseMs(), () => this.#step());
  }

  /** Sometimes long enough for a turn to run out, or in a public match for the other player to claim the win. */
  #pauseMs() {
    const world = this.#world;
    if (world.isEnding || !world.chance(0.01)) return world.between(50, 700);
    return this.view?.public && this.view.status === "playing" ? 80_000 : 7_000;
  }

  #connect() {
    const { living, judge } = this.#cluster;
    if (living.length === 0) return undefined;
    const node = pick(living, this.#world.random);
    const client = {
      id: `${this.name}/${++this.#connections}`,
      device: this.player,
      player: this.player,
      ids: [this.player],
      rooms: new Set(),
      requests: { take: () => true },
      connected: true,
      node,
      versions: new Map(),
      receive: (name, payload) => {
        judge.frame(client, payload, name === "room:state" ? payload : undefined);
        if (client !== this.client) return;
        if (name === "room:state" && payload.code === this.code) this.view = payload;
        if (name === "room:closed" && payload.room === this.code) this.#forgetRoom();
      },
      close: () => {
        if (node.clients.delete(client) && node.isAlive) node.rooms.disconnected(client);
        client.connected = false;
      },
    };
    node.clients.add(client);
    return client;
  }

  #send(request) {
    const world = this.#world;
    const { client } = this;
    request.sentAt = world.now();
    if (!world.injects("lostRequest"))
      world.after(world.between(0, 30), () => this.#deliver(client, request));
    if (!world.injects("repeatedRequest")) return;
    // The copy comes at once or much later, on this connection or on one to any node.
    world.after(world.between(0, pick([30, 3_000], world.random)), () => {
      if (this.#isOld(request)) return;
      const other = world.chance(0.5) && this.#connect();
      this.#deliver(other || client, request);
      if (other) world.after(world.between(0, 500), other.close);
    });
  }

  #deliver(client, request) {
    if (!client.connected) return;
    const { judge } = this.#cluster;
    const versionOnArrival = judge.rooms.get(request.payload.room)?.version;
    const job = { node: client.node, request };
    this.#inService.add(job);
    client.node.serve(client, request, (reply) => {
      if (!this.#inService.delete(job) || !client.connected) return;
      judge.reply(client, request, reply, versionOnArrival);
      if (client !== this.client) return;
      // A reply may hold the only copy of a view. Only one that will be asked for again can be lost.
      if (request === this.pending && this.#world.injects("lostReply")) return;
      if (request === this.pending) this.#answered(request, reply);
      else if (this.view && reply.room?.code === this.code) this.view = reply.room;
    });
  }

  #isOld(request) {
    return this.#commands - request.number >= REMEMBERED - 1;
  }

  #answered({ name }, reply) {
    if (reply.error?.code === "unavailable") return;
    this.pending = undefined;
    if (name === "room:leave" || reply.error?.code === "not_found") return this.#forgetRoom();
    if (!reply.room) return;
    this.code = reply.room.code;
    // A command resent on a new connection does not make that connection follow the room.
    if (this.client.rooms.has(this.code)) this.view = reply.room;
  }

  #forgetRoom() {
    this.#left = this.code;
    this.code = undefined;
    this.view = undefined;
  }

  #choose() {
    const [world, { view }] = [this.#world, this];
    if (this.code && !view) return this.#request("room:watch");
    if (!view && world.isEnding) return undefined;
    if (view?.closed) return this.#forgetRoom();
    if (!view && this.#left && world.scenario === "friends" && world.chance(0.5))
      return this.#request("room:join", { room: this.#left });
    const text = `${this.name}:${this.#commands}`;
    const choice = !view
      ? enterRoom(
          world,
          [...this.#cluster.judge.rooms.values()].filter((room) => !room.isClosed),
          this.isSpectator,
        )
      : world.isEnding
        ? (endingCommand(world, view) ?? owedRequest(world, view))
        : (randomCommand(world, view, text) ?? likelyCommand(world, view, text) ?? owedRequest(world, view));
    return choice && this.#request(...choice);
  }

  #request(name, details) {
    const { shape } = REQUESTS[name];
    const payload = {
      ...(shape.id && { id: `${this.name}:${++this.#commands}` }),
      ...(shape.turn && { turn: this.view.turn }),
      ...(shape.room && { room: this.code }),
      ...details,
    };
    return { name, payload, number: this.#commands, sentAt: -Infinity };
  }
}
