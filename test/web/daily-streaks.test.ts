import { afterEach, describe, expect, test, vi } from "vitest";
import { addDays, dayAt, hoursEastAt } from "../../client/web/games/days.ts";
import { nextWordAt, spreadOf, streaksOf } from "../../client/web/games/hangman/daily/streaks.ts";

const HOUR_MS = 3_600_000;

afterEach(() => vi.unstubAllEnvs());

/** Takes the device to a time zone, where its clock shows this time. */
function at(zone, time) {
  vi.stubEnv("TZ", zone);
  return new Date(time);
}

function played(zone, time, { solved = true, misses = 0 } = {}) {
  const moment = at(zone, time);
  return { date: dayAt(moment), hoursEast: hoursEastAt(moment), solved, misses, marks: "" };
}

const inBerlin = (...days) => days.map((day) => played("Europe/Berlin", `${day}T12:00`));

describe("a day", () => {
  test.each([
    ["Pacific/Kiritimati", "2026-12-26"],
    ["Asia/Kathmandu", "2026-12-25"],
    ["Pacific/Pago_Pago", "2026-12-24"],
  ])("is the player's own in %s", (zone, day) => {
    expect(dayAt(at(zone, "2026-12-25T10:30Z"))).toBe(day);
  });

  test("is followed by the next across a year's end and a leap day", () => {
    expect([addDays("2026-12-31", 1), addDays("2028-02-28", 2)]).toEqual(["2027-01-01", "2028-03-01"]);
  });

  test.each([
    ["Europe/Berlin", "2026-06-01", 24],
    ["Europe/Berlin", "2026-03-29", 23],
    ["Europe/Berlin", "2026-10-25", 25],
    ["Australia/Lord_Howe", "2026-10-04", 23.5],
    // Here the clocks change at midnight itself.
    ["America/Santiago", "2026-09-05", 24],
    ["America/Santiago", "2026-09-06", 23],
    ["America/Santiago", "2026-04-04", 25],
  ])("in %s, %s lasts %d hours, and the next word comes as it ends", (zone, day, hours) => {
    const start = at(zone, `${day}T00:00`);
    const next = nextWordAt([], start);
    expect((next - start) / HOUR_MS).toBe(hours);
    expect([dayAt(new Date(next - 1)), dayAt(next)]).toEqual([day, addDays(day, 1)]);
  });
});

describe("a streak", () => {
  test("is nothing before the first word", () => {
    expect(streaksOf([], new Date())).toEqual({ current: 0, best: 0 });
  });

  test("counts dates, whether the words were two minutes or nearly two days apart", () => {
    const times = ["2026-05-01T23:59", "2026-05-02T00:01", "2026-05-03T23:59"];
    const results = times.map((time) => played("America/New_York", time));
    expect(streaksOf(results, new Date(times[2]))).toEqual({ current: 3, best: 3 });
  });

  test("stands until the end of the next day, and the best outlives it", () => {
    const results = inBerlin("2026-05-02", "2026-05-01");
    expect(streaksOf(results, new Date("2026-05-03T23:59"))).toEqual({ current: 2, best: 2 });
    expect(streaksOf(results, new Date("2026-05-04T00:00"))).toEqual({ current: 0, best: 2 });
  });

  test("starts again after a day off, and ends with an unsolved word", () => {
    const results = inBerlin("2026-05-01", "2026-05-02", "2026-05-04");
    const now = new Date("2026-05-05T13:00");
    expect(streaksOf(results, now)).toEqual({ current: 1, best: 2 });
    results.push(played("Europe/Berlin", "2026-05-05T12:00", { solved: false }));
    expect(streaksOf(results, now)).toEqual({ current: 0, best: 2 });
  });

  test("runs through both changes of summer time, which excuse no day off", () => {
    const year = Array.from({ length: 365 }, (_, index) => addDays("2026-01-01", index));
    expect(streaksOf(inBerlin(...year), new Date("2026-12-31T13:00")).current).toBe(365);
    expect(streaksOf(inBerlin("2026-03-28", "2026-03-30"), new Date("2026-03-30T13:00")).current).toBe(1);
  });

  test("survives the date lost on a flight from Los Angeles to Sydney, but no second one", () => {
    const results = [played("America/Los_Angeles", "2026-05-04T21:00")];
    expect(streaksOf(results, at("Australia/Sydney", "2026-05-06T08:00")).current).toBe(1);
    expect(streaksOf(results, at("Australia/Sydney", "2026-05-07T08:00")).current).toBe(0);
    results.push(played("Australia/Sydney", "2026-05-06T08:00"));
    expect(streaksOf(results, new Date("2026-05-06T09:00")).current).toBe(2);
  });

  test("survives a flight back into yesterday, where the next word is two dates away", () => {
    const results = ["2026-05-04T08:00", "2026-05-05T08:00"].map((time) => played("Pacific/Auckland", time));
    const now = at("Pacific/Honolulu", "2026-05-04T21:00");
    expect(streaksOf(results, now).current).toBe(2);
    expect((nextWordAt(results, now) - now) / HOUR_MS).toBe(27);
  });
});

test("the spread counts solved words by their misses", () => {
  const results = [{ misses: 0 }, { misses: 2 }, { misses: 2 }, { misses: 2, solved: false }].map((ending) =>
    played("UTC", "2026-05-01T12:00", ending),
  );
  expect(spreadOf(results, 4)).toEqual([1, 0, 2, 0]);
});
