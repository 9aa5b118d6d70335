/** Where the focus goes when its control is removed, best first. Tab goes on from there, and Enter does nothing. */
const RESTING_PLACES = ["dialog[open] h2", "[data-resting-place]", "main h1"];

/** Keeps the keyboard's place on the page when the control that has the focus gives way to another. */
export function keepFocusOnThePage(): void {
  let focused: Element | null = null;
  addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const place = RESTING_PLACES.flatMap((place) =>
      [...document.querySelectorAll<HTMLElement>(place)].slice(-1),
    )[0];
    place?.setAttribute("tabindex", "-1");
    place?.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true });
}

/** A ref that takes the focus, unless the player has put it somewhere else. */
export function focusIfIdle(element: HTMLElement | null): void {
  queueMicrotask(
    () => document.activeElement?.matches("body, [tabindex='-1']") && element?.focus({ preventScroll: true }),
  );
}
