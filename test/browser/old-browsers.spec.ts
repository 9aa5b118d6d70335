import { expect } from "@playwright/test";
import { button, fromMenu, heading } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { GAMES_TOURS } from "./support/games-tour.ts";
import { TOURS } from "./support/tour.ts";

/** Takes away what Safari 15.0 or Chromium 87 lacks. */
function removeNewerMethods() {
  const newer = [
    [Array.prototype, "at findLast findLastIndex toReversed toSorted toSpliced with"],
    [String.prototype, "at isWellFormed toWellFormed"],
    [Object.getPrototypeOf(Uint8Array.prototype), "at findLast findLastIndex toReversed toSorted with"],
    [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf"],
    [Iterator.prototype, "map filter flatMap find some every reduce take drop toArray forEach"],
    [Object, "hasOwn groupBy"],
    [Map, "groupBy"],
    [Array, "fromAsync"],
    [Promise, "withResolvers try"],
    [URL, "canParse parse"],
    [URLSearchParams.prototype, "size"],
    [AbortSignal, "timeout any abort"],
    [Crypto.prototype, "randomUUID"],
    [Navigator.prototype, "userActivation wakeLock"],
    [Element.prototype, "checkVisibility moveBefore"],
    [HTMLElement.prototype, "inert"],
    [HTMLFormElement.prototype, "requestSubmit"],
    [HTMLDialogElement.prototype, "showModal close"],
    [window, "structuredClone reportError requestIdleCallback BroadcastChannel"],
  ];
  for (const [owner, names] of newer) for (const name of names.split(" ")) delete owner[name];
}

test.beforeEach(({ page }) => page.context().addInitScript(removeNewerMethods));

for (const [name, tour] of Object.entries({ ...TOURS, ...GAMES_TOURS })) {
  test(`${name}: every screen works without the newer methods`, ({ page, server, remote, match }) =>
    tour({ page, server, remote, match }, () => expect(page.locator(".not-loaded")).toHaveCount(0)));
}

test("without <dialog>, one dialog opens over another, and Escape closes the upper one", async ({
  page,
  match,
}) => {
  await match();
  await fromMenu(page, "Resign");
  await expect(heading(page, "Resign")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(1);
  for (const name of ["Resign", "Yes, resign"]) await button(page, name).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".outcome")).toContainText("You resigned.");
});
