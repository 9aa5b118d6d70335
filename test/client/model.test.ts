import { afterEach, expect, test, vi } from "vitest";
import { connect } from "../../client/connection.ts";
import { pick } from "../../shared/random.ts";
import { seededRandom } from "../support/random.ts";
import { ModelServer } from "./model-server.ts";

const SEEDS = 20;
const PAUSES_MS = [0, 0, 10, 30, 100, 400, 9_000];

const FAULTS = {
  /** The date jumps while no timer runs, and the server may have given up on the socket meanwhile. */
  sleep(server) {
    vi.setSystemTime(Date.now() + 60_000);
    if (server.random() < 0.5) server.link.close();
  },
  drop({ link, random }) {
    link.close();
    if (random() < 0.7) link.onclose({});
  },
  resend(server) {
    server.failsNext = pick(["before", "after"], server.random);
  },
  /** Later than the connection waits for it. */
  "late reply": ({ link }) => link.stall(9_000),
};

const ordersOf = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((first) =>
        ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
      );

afterEach(() => void vi.useRealTimers());

async function playThrough(faults, seed) {
  vi.useFakeTimers({ toNotFake: ["nextTick", "queueMicrotask"] });
  const random = seededRandom(`${faults} ${seed}`);
  vi.spyOn(Math, "random").mockImplementation(random);
  const server = new ModelServer(random);
  const connection = connect("http://127.0.0.1");
  const [moves, answers] = [[], []];
  let [code, asked] = ["AAAAAA", 0];
  const send = (request) => {
    asked++;
    request.then(({ ok }) => answers.push(ok));
  };
  const move = () => {
    moves.push({ number: moves.length });
    send(connection.move(moves.at(-1)));
  };
  const opponentMoves = () => server.change(code);
  const changeRoom = () => {
    code = pick(Object.keys(server.versions), random);
    send(connection.join(code));
  };
  const carryOn = async () => {
    pick([move, move, move, opponentMoves, changeRoom], random)();
    await vi.advanceTimersByTimeAsync(pick(PAUSES_MS, random));
  };

  send(connection.join(code));
  await vi.advanceTimersByTimeAsync(1_000);
  for (const fault of faults) {
    await carryOn();
    FAULTS[fault](server);
    await carryOn();
  }
  await vi.advanceTimersByTimeAsync(60_000);
  opponentMoves();
  await vi.advanceTimersByTimeAsync(1_000);

  const { state } = connection;
  connection.close();
  vi.useRealTimers();
  expect({ state, answers, moves: server.moves }, `seed ${seed}`).toMatchObject({
    state: { status: "online", pending: [], delay: null, room: { code, version: server.versions[code] } },
    answers: Array(asked).fill(true),
    moves,
  });
}

test.each(ordersOf(Object.keys(FAULTS)))(
  "after %s, %s, %s and %s, every move has counted once and the connection has the latest view",
  async (...faults) => {
    for (let seed = 1; seed <= SEEDS; seed++) await playThrough(faults, seed);
  },
);
