import { defineConfig } from "vitest/config";
import { englishMessages } from "./scripts/messages/plugin.ts";

/** These replace modules, which the other files must not see. */
const SABOTAGE = "test/simulation/{sabotage,devices}.test.ts";

export default defineConfig({
  plugins: [englishMessages()],
  test: {
    // These only end a test that hangs. Speed is measured by the benchmarks.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    restoreMocks: true,
    // Many tests spend their time waiting for another process.
    maxWorkers: "150%",
    projects: [
      // These files share their workers, so that each does not load the server again.
      {
        extends: true,
        test: {
          name: "all",
          include: ["test/**/*.test.ts"],
          exclude: [SABOTAGE, "**/node_modules/**"],
          isolate: false,
        },
      },
      { extends: true, test: { name: "sabotage", include: [SABOTAGE] } },
    ],
  },
});
