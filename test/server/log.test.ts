import { expect, onTestFinished, test, vi } from "vitest";
import { createLog } from "../../server/log.ts";
import { HOUR_MS } from "../../shared/time.ts";

test("a repeated line is held back for a few seconds, and no longer if the clock is set back", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const lines = vi.spyOn(console, "error").mockImplementation(() => {});
  const log = createLog("warn");
  log.warn("Redis is away");
  log.warn("Redis is away");
  expect(lines).toHaveBeenCalledTimes(1);
  vi.setSystemTime(Date.now() - HOUR_MS);
  vi.advanceTimersByTime(5_000);
  log.warn("Redis is away");
  expect(lines).toHaveBeenCalledTimes(2);
});
