import { chromium } from "@playwright/test";
import { nanoid } from "nanoid";
import config from "../../../playwright.config.ts";
import { Seat } from "../load/seat.ts";
import { slowLink } from "../load/slow-link.ts";
import { KB } from "../measure.ts";
import { compare, row } from "../report.ts";
import { withServers } from "../servers.ts";

const PHONE = { viewport: { width: 390, height: 750 }, isMobile: true, hasTouch: true };
const LINK = { roundTripMs: 150, bytesPerSecond: 1_600_000 / 8 };
const CPU_SLOWDOWN = 4;

/** Runs in the page. Resolves with the time of the first frame that has a Join button to tap. */
const WATCH_FOR_JOIN = `
  window.joinShown = new Promise((resolve) => {
    const look = () => {
      const join = [...document.querySelectorAll("button")].find((each) =>
        each.textContent.startsWith("Join"),
      );
      if (join && !join.disabled) resolve(performance.now());
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });`;

async function sample(browser, server, game) {
  const host = await Seat.connect(server.url);
  await host.ask("room:create", { id: nanoid(), game, name: "Host" });
  const link = await slowLink(server.url, LINK);
  const context = await browser.newContext(PHONE);
  try {
    const page = await context.newPage();
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    await page.addInitScript(WATCH_FOR_JOIN);
    await page.goto(`${link.url}/r/${host.room.code}`, { waitUntil: "commit" });
    return { joinMs: await page.evaluate(() => window.joinShown), bytes: link.bytesDown() };
  } finally {
    await context.close();
    link.close();
  }
}

export async function invite(bench) {
  const browser = await chromium.launch(config.use.launchOptions);
  try {
    const samples = await withServers(bench.builds, [], (servers) =>
      bench.interleave(bench.builds, 5, async (name) => {
        const server = servers.find((each) => each.name === name);
        return {
          rps: await sample(browser, server, "rps"),
          hangman: await sample(browser, server, "hangman"),
        };
      }),
    );
    const rows = ["rps", "hangman"].flatMap((game) => [
      row(`an invite to ${game}`, "ms", (s) => s[game].joinMs),
      row("all that was received by then", "KB", (s) => s[game].bytes / KB),
    ]);
    return compare(samples, rows);
  } finally {
    await browser.close();
  }
}
