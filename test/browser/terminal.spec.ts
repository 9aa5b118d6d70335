import { expect } from "@playwright/test";
import { launch, makeFolder, PARLOUR } from "../support/process.ts";
import { announced, button, expectScore, invite } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

test("a terminal takes up a browser's invite, and they play a match", async ({ server, page }) => {
  const link = await invite(page, server.url);
  const state = makeFolder();
  const env = { ...process.env, XDG_STATE_HOME: state.path };
  const terminal = launch(process.execPath, [PARLOUR, "join", link, "--name", "Ben"], { stdio: "pipe", env });
  try {
    terminal.child.stdin.write("r\ns\ns\ns\ns\ns\n");
    for (const points of [0, 1, 2, 3, 4]) {
      await button(page, "Paper").click();
      await expectScore(page, 1, points);
    }
    await button(page, "Paper").click();
    await terminal.printed(/Play again/);
    expect(terminal.output).toMatch(/Ada's paper beats Ben's rock[\s\S]*Ben's scissors beats Ada's paper/);
    expect(terminal.output).toContain("BEN WINS!\nThe match ended 5 to 1.");
    await expect(announced(page)).toContainText(/Ben wins\W+Final score 5–1/);
  } finally {
    await terminal.stop();
    state.remove();
  }
});
