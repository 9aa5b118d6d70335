import { afterEach, expect, test, vi } from "vitest";
import { Devices } from "../../server/players/devices.ts";
import { Players } from "../../server/players/players.ts";
import { KEY, playerRecord, whileDeviceIs } from "../../server/players/records.ts";
import { simulateDevices } from "./devices.ts";

// PARLOUR_SEEDS works as in seeds.test.ts.
const [first, last = first] = (process.env.PARLOUR_SEEDS ?? "1-60").split("-").map(Number);
const seeds = Array.from({ length: last - first + 1 }, (_, index) => first + index);

vi.mock("../../server/players/records.ts", { spy: true });
afterEach(() => vi.resetAllMocks().restoreAllMocks());

async function expectCaught(pattern) {
  const failures = [];
  for (let seed = 1; seed <= 60 && !pattern.test(failures.join("\n")); seed++)
    failures.push(...(await simulateDevices(seed)).failures);
  expect(failures.join("\n")).toMatch(pattern);
}

test.each(seeds)("seed %i joins and forgets devices, and loses, doubles and leaks nothing", async (seed) => {
  expect((await simulateDevices(seed)).failures).toEqual([]);
});

test("devices are joined, forgotten and then read, and the bot finishes matches", async () => {
  let unseen = ["joined", "forgotten", "readAlone", "botMatches"];
  for (let seed = 1; seed <= 5; seed++) {
    const { seen } = await simulateDevices(seed);
    unseen = unseen.filter((what) => seen[what] === 0);
  }
  expect(unseen).toEqual([]);
});

test("with a join that leaves the newcomer's things behind, a list and a seat are lost", async () => {
  vi.spyOn(Players.prototype, "holding").mockImplementation((profile) => ({ profile }));
  await expectCaught(/lost: the list/);
  await expectCaught(/lost: the seat/);
});

test("with a first write that does not check whose the device is, something is doubled", async () => {
  vi.mocked(whileDeviceIs).mockImplementation((device, _id, now) => playerRecord(device, KEY.seen, "", now));
  await expectCaught(/doubled/);
});

test("with a device that is not really forgotten, its old things leak", async () => {
  vi.spyOn(Devices.prototype, "forget").mockResolvedValue(undefined);
  await expectCaught(/leaked: .* was forgotten/);
});
