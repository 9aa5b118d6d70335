import { AsyncLocalStorage } from "node:async_hooks";
import { createHangman } from "../../server/hangman/service.ts";
import { createRooms } from "../../server/rooms/rooms.ts";
import { ballotsInMemory } from "../../server/store/ballots.ts";
import { noPeers } from "../../server/store/peers.ts";
import { DEFAULT_LIST } from "../../shared/games/hangman/words/word-list.ts";
import { GAMES } from "../../shared/games/registry.ts";
import { CODE_ALPHABET, CODE_LENGTH } from "../../shared/protocol/identifiers.ts";
import { refuse } from "../../shared/protocol/refusals.ts";
import { REQUESTS } from "../../shared/protocol/requests.ts";
import { pick } from "../../shared/random.ts";
import { WORDS } from "./judge.ts";

const STORE_TIMEOUT_MS = 2_000;
const DEATH_NOTICED_MS = 6_000;
const LISTS = new Map([[DEFAULT_LIST, { title: "Nonsense", entries: WORDS.map((word) => ({ word })) }]]);

const PLAIN_CALLS = ["load", "findAlias", "readLog", "countRooms", "takeDue", "postpone"];

export class TimeOut extends Error {}

/** The name and id of the request being served, so that a commit is traced to it without trusting the room's receipts. */
const serving = new AsyncLocalStorage();

/** The real room service, on a simulated clock and network. */
class SimulatedNode {
  isAlive = true;
  clients = new Set();
  subscriptions = new Set();
  attendance = new Map();
  #cluster;
  #world;

  constructor(cluster) {
    const { world, judge } = cluster;
    this.#cluster = cluster;
    this.#world = world;
    const clock = { now: () => world.now(), after: (waitMs, run) => this.#after(waitMs, run) };
    const store = this.#store();
    this.store = store;
    const log = ({ err }) => err instanceof TimeOut || judge.fail("error", err.stack);
    const resources = {
      store,
      clock,
      peers: this.#peers(),
      sender: {
        send(clients, name, payload) {
          for (const client of clients) client.receive(name, payload);
        },
        drop: (client) => client.close(),
      },
      notify: (room, notice) => judge.notice(room, notice),
      random: world.random,
      newCode: () => Array.from({ length: CODE_LENGTH }, () => pick(CODE_ALPHABET, world.random)).join(""),
      roomQuota: { take: () => true, giveBack() {} },
      games: GAMES,
      suppliers: createHangman(LISTS, { store, clock, random: world.random }).suppliers,
      log: { info: log, warn: log, error: log },
      settings: { public: true, maxRooms: 1_000 },
    };
    this.rooms = createRooms(resources);
    this.rooms.start();
  }

  /** Does what the socket gateway does with a well-formed request. */
  serve(client, { name, payload }, reply) {
    serving
      .run({ name, id: payload.id }, () =>
        this.rooms.handlers[name]({ client, reply }, REQUESTS[name].parse(payload)),
      )
      .catch((error) => {
        if (!(error instanceof TimeOut)) this.#cluster.judge.fail("error", error.stack);
        reply(refuse("server_fault"));
      });
  }

  /** A lost notice is followed by a resync in the end, which is all that `Peers` promises. */
  notify(tell) {
    if (this.#world.injects("lostNotice")) this.resyncAfter(this.#world.between(100, 3_000));
    else this.#after(this.#world.between(0, 40), () => tell(this.listener));
  }

  resyncAfter(waitMs) {
    this.#after(waitMs, () => this.listener.resync());
  }

  /** Nothing runs on a node once it has crashed. */
  #after(waitMs, run) {
    return this.#world.after(waitMs, () => void (this.isAlive && run()));
  }

  /** A call over the network. Once sent, it may take effect though the node has given up on it, or has crashed. */
  #call(work, mayBeLate = false) {
    const world = this.#world;
    return new Promise((resolve, reject) => {
      const isLost = world.injects("timeOutBeforeStore");
      const isLate = !isLost && mayBeLate && world.injects("lateWrite");
      const timesOut = isLost || isLate || world.injects("timeOutAfterStore");
      if (timesOut) this.#after(STORE_TIMEOUT_MS, () => reject(new TimeOut()));
      if (isLost) return;
      world.after(isLate ? STORE_TIMEOUT_MS + world.between(0, 2_000) : world.between(0, 15), async () => {
        const result = await work();
        if (!timesOut) this.#after(world.between(0, 15), () => resolve(result));
      });
    });
  }

  #store() {
    const { store, judge } = this.#cluster;
    const commit = async (commit, cause) => {
      const isTaken = await judge.commit(commit, cause);
      if (isTaken) this.#cluster.publish(commit.code, (to) => to.committed(commit.code, commit.version));
      return isTaken;
    };
    return {
      ...Object.fromEntries(
        PLAIN_CALLS.map((name) => [name, (...args) => this.#call(() => store[name](...args))]),
      ),
      records: Object.fromEntries(
        ["get", "list", "sweep", "write", "writeInPool"].map((name) => [
          name,
          (...args) => this.#call(() => store.records[name](...args), name.startsWith("write")),
        ]),
      ),
      commit: (change) => this.#call(commit.bind(null, change, serving.getStore()), true),
    };
  }

  #peers() {
    const cluster = this.#cluster;
    return {
      exist: true,
      pubSub: {
        listen: (listener) => {
          this.listener = listener;
        },
        subscribe: (code) => this.#call(() => this.subscriptions.add(code)),
        unsubscribe: (code) => this.subscriptions.delete(code),
      },
      roll: {
        announce: (code, attendance) =>
          this.#call(() => {
            this.attendance.set(code, attendance);
            cluster.publish(code, (to) => to.attendanceChanged(code), this);
          }),
        elsewhere: (code) =>
          this.#call(() =>
            cluster.known.flatMap((node) => (node !== this && node.attendance.get(code)) || []),
          ),
        listed: (open) =>
          this.#call(() =>
            cluster.known
              .flatMap((node) => (node === this ? [] : [...node.attendance.values()]))
              .flatMap(({ listed }) => (listed?.listing.open === open ? listed : [])),
          ),
        saveAbsences: (code, note) => this.#call(() => cluster.shared.roll.saveAbsences(code, note)),
        loadAbsences: (code) => this.#call(() => cluster.shared.roll.loadAbsences(code)),
      },
      ballots: {
        cast: (...ballot) =>
          this.#call(() => {
            cluster.judge.group.ballot(...ballot);
            return cluster.ballots.cast(...ballot);
          }),
        choiceOf: (...voter) => this.#call(() => cluster.ballots.choiceOf(...voter)),
        count: (...vote) => this.#call(() => cluster.ballots.count(...vote)),
      },
      // No guarantee may rest on turns, so here there are none.
      inTurn: (_name, job) => job(),
    };
  }
}

/** Nodes that share one store, and that crash and are replaced. */
export class Cluster {
  /** The living nodes, and those whose death has not been noticed yet. */
  known = [];
  /** What Redis would keep for them besides rooms. */
  shared = noPeers();
  ballots = ballotsInMemory();

  constructor(world, store, judge, size) {
    Object.assign(this, { world, store, judge });
    while (this.known.length < size) this.known.push(new SimulatedNode(this));
    this.#scheduleFaults();
  }

  get living() {
    return this.known.filter(({ isAlive }) => isAlive);
  }

  publish(code, tell, sender) {
    for (const node of this.living) if (node !== sender && node.subscriptions.has(code)) node.notify(tell);
  }

  #scheduleFaults() {
    const { world, living } = this;
    if (living.length > 0 && world.injects("crash")) this.#crash(pick(living, world.random));
    if (world.injects("lostBallots")) this.ballots = ballotsInMemory();
    world.after(world.between(1, 2_000), () => this.#scheduleFaults());
  }

  #crash(node) {
    const { world } = this;
    node.isAlive = false;
    for (const client of node.clients) client.close();
    world.after(world.between(100, 5_000), () => this.known.push(new SimulatedNode(this)));
    world.after(DEATH_NOTICED_MS, () => {
      this.known = this.known.filter((other) => other !== node);
      for (const other of this.living) other.resyncAfter(world.between(0, 1_000));
    });
  }
}
