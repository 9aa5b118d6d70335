import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { findProgram, PROGRAMS } from "../../../scripts/programs.js";
import { launch, makeFolder, sparePort, untilListening } from "../../support/process.ts";

// Firefox and WebKit as the system installs them. No one client drives both, so each is given the same few verbs.

const [FIREFOX, WEBKIT, XVFB] = [PROGRAMS.firefox, PROGRAMS.webkit, PROGRAMS.xvfb].map(findProgram);

async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    timeout: 0,
    extraPrefsFirefox: { "network.dns.disabled": true, "ui.prefersReducedMotion": 1 },
  });
  return {
    async open(url, size) {
      const page = await browser.newPage({ type: "window" });
      await page.setViewport(size);
      await page.goto(url);
      const find = (xpath) => page.locator(`xpath/${xpath}`);
      return {
        reload: () => page.reload(),
        click: (xpath) => find(xpath).click(),
        type: async (xpath, text) => (await find(xpath).waitHandle()).type(text),
        run: (script, argument) => page.evaluate(script, argument),
      };
    },
    close: () => browser.close(),
  };
}

async function startWebKit() {
  const [home, port] = [makeFolder(), await sparePort()];
  const screen = launch(XVFB, ["-displayfd", "1", "-screen", "0", "1400x1000x24"]);
  const [, display] = await screen.printed(/^(\d+)\n/m);
  mkdirSync(join(home.path, "gtk-3.0"));
  writeFileSync(join(home.path, "gtk-3.0", "settings.ini"), "[Settings]\ngtk-enable-animations=0\n");
  const env = {
    XDG_CONFIG_HOME: home.path,
    PATH: process.env.PATH,
    HOME: home.path,
    DISPLAY: `:${display}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const server = launch(WEBKIT, [`--port=${port}`, "--host=127.0.0.1"], { env });
  await untilListening(server, port);
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(`http://127.0.0.1:${port}`)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  let windows = 0;
  return {
    async open(url, size) {
      if (windows++ > 0) await driver.switchTo().newWindow("window");
      const handle = await driver.getWindowHandle();
      await driver.manage().window().setRect(size);
      await driver.get(url);
      const inWindow = (act) => driver.switchTo().window(handle).then(act);
      // WebDriver does not wait for an element to be there and free.
      const onElement = (xpath, act) =>
        expect(() => inWindow(() => act(driver.findElement(By.xpath(xpath))))).toPass({ intervals: [50] });
      return {
        reload: () => inWindow(() => driver.navigate().refresh()),
        click: (xpath) => onElement(xpath, (element) => element.click()),
        type: (xpath, text) => onElement(xpath, (element) => element.sendKeys(text)),
        run: (script, argument) => inWindow(() => driver.executeScript(script, argument)),
      };
    },
    async close() {
      await driver.quit();
      for (const program of [server, screen]) program.child.kill();
      await screen.exited;
      home.remove();
    },
  };
}

export const ENGINES = {
  Firefox: FIREFOX && startFirefox,
  WebKit: WEBKIT && XVFB && startWebKit,
};
