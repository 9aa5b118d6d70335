import Database from "libsql";
import { afterEach, expect, test, vi } from "vitest";
import { OpenRooms } from "../../server/rooms/open-rooms.ts";
import { ballotsInMemory } from "../../server/store/ballots.ts";
import { hangman } from "../../shared/games/hangman/game.ts";
import { rps } from "../../shared/games/rps/game.ts";
import { withGuest } from "../../shared/room/guests.ts";
import { hasReceipt } from "../../shared/room/receipts.ts";
import { seatOf } from "../../shared/room/room.ts";
import { SCENARIOS } from "./choices.ts";
import { COMMANDS, PAYLOADS } from "./commands.ts";
import { simulate } from "./simulate.ts";
import { FAULTS } from "./world.ts";

// A simulation that cannot fail proves nothing. These break the product on purpose, and expect to be caught.

vi.mock("../../shared/room/receipts.ts", { spy: true });
vi.mock("../../shared/room/guests.ts", { spy: true });
vi.mock("../../server/store/ballots.ts", { spy: true });
afterEach(() => vi.resetAllMocks().restoreAllMocks());

async function expectCaught(pattern) {
  const failures = [];
  for (let seed = 1; seed <= 100 && !pattern.test(failures.join("\n")); seed++) {
    failures.push(...(await simulate(seed)).failures);
  }
  expect(failures.join("\n")).toMatch(pattern);
}

test("without the duplicate check, a command is doubled", async () => {
  vi.mocked(hasReceipt).mockReturnValue(false);
  await expectCaught(/seed \d+: doubled: .* was applied again/);
  await expectCaught(/seed \d+: doubled: .* is in the logs/);
});

test("without the compare-and-set, a confirmed command is lost and a version goes back", async () => {
  const { prepare } = Database.prototype;
  vi.spyOn(Database.prototype, "prepare").mockImplementation(function (sql) {
    return prepare.call(this, sql.replace("AND version = ?", "AND ? IS NOT NULL"));
  });
  await expectCaught(/seed \d+: lost: .* is not in the logs/);
  await expectCaught(/seed \d+: went back/);
});

test("with a view that shows too much, a throw leaks", async () => {
  const { view } = rps;
  vi.spyOn(rps, "view").mockImplementation((state) => view(state, 0));
  await expectCaught(/seed \d+: leaked/);
});

test("without reading again after lost notices, someone is stuck", async () => {
  vi.spyOn(OpenRooms.prototype, "resync").mockImplementation(() => {});
  await expectCaught(/seed \d+: stuck/);
});

test("with counts that show before the reveal, the crowd's throw leaks", async () => {
  vi.spyOn(rps.voting, "isSecret", "get").mockReturnValue(false);
  await expectCaught(/seed \d+: leaked: .*"counts"/);
});

test("with a loser who is not sent to the back, a guest is lost", async () => {
  vi.mocked(withGuest).mockImplementation((room, person) =>
    seatOf(room, person.player) === null
      ? { ...room, line: { ...room.line, guests: [...room.line.guests, person] } }
      : room,
  );
  await expectCaught(/seed \d+: lost: .* fell out of the line/);
});

test("with a ballot that does not replace the one before, it is doubled", async () => {
  const { ballotsInMemory: real } = await vi.importActual("../../server/store/ballots.ts");
  let cast = 0;
  vi.mocked(ballotsInMemory).mockImplementation(() => {
    const ballots = real();
    return { ...ballots, cast: (code, vote, _player, choice) => ballots.cast(code, vote, cast++, choice) };
  });
  await expectCaught(/seed \d+: doubled: a ballot/);
});

test("a seed plays out the same way every time", async () => {
  const [once, again, other] = [await simulate(1), await simulate(1), await simulate(2)];
  expect(again).toEqual(once);
  expect(other.trace).not.toBe(once.trace);
});

test("guests are seated, and votes close", async () => {
  const [line, crowd] = [await simulate(2), await simulate(3)];
  expect(line.seen.seated).toBeGreaterThan(0);
  expect(crowd.seen.voted).toBeGreaterThan(0);
});

test("friends call matches off, return to their scores and guess words set ahead", async () => {
  let unseen = ["calledOff", "returned", "playedAhead", "told"];
  for (let seed = 6; seed <= 200 && unseen.length > 0; seed += SCENARIOS.length) {
    const { seen } = await simulate(seed);
    unseen = unseen.filter((what) => seen[what] === 0);
  }
  expect(unseen).toEqual([]);
});

test("rooms are paused, and taken over", async () => {
  let unseen = ["paused", "takenOver"];
  for (let seed = 2; seed <= 200 && unseen.length > 0; seed += SCENARIOS.length) {
    const { seen } = await simulate(seed);
    unseen = unseen.filter((event) => seen[event] === 0);
  }
  expect(unseen).toEqual([]);
});

test("every command in the protocol's table has a payload, and is confirmed in some seed", async () => {
  expect(Object.keys(PAYLOADS).sort()).toEqual([...COMMANDS].sort());
  let unseen = COMMANDS;
  for (let seed = 1; seed <= 100 && unseen.length > 0; seed++) {
    const { confirmedNames } = await simulate(seed);
    unseen = unseen.filter((name) => !confirmedNames.has(name));
  }
  expect(unseen).toEqual([]);
});

test("with a match whose state its game cannot read, the room is damaged", async () => {
  vi.spyOn(rps.schemas.state, "parse").mockImplementation(() => hangman.schemas.state.parse({}));
  await expectCaught(/seed \d+: damaged/);
});

test("every kind of fault is injected", async () => {
  let unseen = Object.keys(FAULTS);
  for (let seed = 1; seed <= 20 && unseen.length > 0; seed++) {
    const { injected } = await simulate(seed);
    unseen = unseen.filter((fault) => injected[fault] === 0);
  }
  expect(unseen).toEqual([]);
});
