import { expect } from "@playwright/test";
import axe from "axe-core";
import { misfits } from "./support/fit.ts";
import { test } from "./support/fixtures.ts";
import { GAMES_TOURS } from "./support/games-tour.ts";
import { TOURS } from "./support/tour.ts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

const LOOKS = [
  { colorScheme: "light", width: 320, height: 568 },
  { colorScheme: "dark", width: 1280, height: 800 },
];

/** axe cannot judge text on a gradient, so the whole baize takes the lightest of its colours. */
function flattenBaize() {
  const sheet = new CSSStyleSheet();
  const ray = "color-mix(in srgb, #fff 7%, var(--baize))";
  sheet.replaceSync(`.baize { background: ${ray}; &::before { content: none } }`);
  document.adoptedStyleSheets = [sheet];
}

async function violationsOn(page) {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(axe.source);
    await page.evaluate(flattenBaize);
  }
  return page.evaluate(async (tags) => {
    const { violations } = await window.axe.run({
      runOnly: tags,
      resultTypes: ["violations"],
      preload: false,
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  }, WCAG_22_AA);
}

for (const [name, tour] of Object.entries({ ...TOURS, ...GAMES_TOURS })) {
  test(`${name}: every screen meets WCAG 2.2 AA in both themes, and its text fits`, async ({
    page,
    server,
    remote,
    match,
  }) => {
    await tour({ page, server, remote, match }, async (screen) => {
      for (const { colorScheme, width, height } of LOOKS) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height });
        expect.soft(await violationsOn(page), `${screen}, ${colorScheme}`).toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(width);
        expect.soft(await page.evaluate(misfits), `${screen}, ${width} px`).toEqual([]);
      }
    });
  });
}
