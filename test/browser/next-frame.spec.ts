import { expect } from "@playwright/test";
import { button, key, startGuessing } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { tapWire } from "./support/matches.ts";

/** Taps a control, and resolves with one of its attributes as the next frame draws it. */
async function afterTap(control, attribute) {
  await expect(control).toHaveAttribute("aria-disabled", "false");
  return control.evaluate((element, name) => {
    element.click();
    return new Promise((resolve) => requestAnimationFrame(() => resolve(element.getAttribute(name))));
  }, attribute);
}

test("a throw shows in the next frame, with no answer from the server", async ({ page, match }) => {
  const wire = await tapWire(page);
  await match({ game: "rps" });
  wire.isCut = true;
  expect(await afterTap(button(page, "Rock"), "aria-pressed")).toBe("true");
});

test("a guess shows in the next frame, with no answer from the server", async ({ page, match }) => {
  const wire = await tapWire(page);
  await startGuessing(page, match, "otter");
  wire.isCut = true;
  expect(await afterTap(key(page, "t"), "aria-label")).toBe("t, sent");
});
