import { defineConfig } from "@playwright/test";
import { findProgram, PROGRAMS } from "./scripts/programs.js";

/** This list replaces Playwright's own. The address bar's hidden pages would double the cost of every window. */
const UNWANTED_FEATURES = [
  "HttpsUpgrades",
  "MediaRouter",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
  "RenderDocument",
  "SpareRendererForSitePerProcess",
  "PreloadTopChromeWebUI",
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
];

export default defineConfig({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    // Most tests skip the animations. Those that are about them turn them back on.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: findProgram(PROGRAMS.chromium),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        `--disable-features=${UNWANTED_FEATURES.join(",")}`,
        // parlour.test stands for an address on a local network. No other name resolves.
        "--host-resolver-rules=MAP parlour.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ],
    },
  },
});
