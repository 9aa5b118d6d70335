// A second tap never acts on what replaced the first's target. No component needs to know of this.

/** A little longer than the slowest double tap. */
const GUARD_MS = 600;
/** How far from the first tap a finger may come down again. */
const REACH_PX = 24;
/** A pressed button sinks by a few pixels, and has still stayed put. */
const SLACK_PX = 8;

const CONTROLS = "a, button, input, label, select, summary, textarea";

/** How a control looked at the first tap. */
interface Look {
  words: string;
  box: DOMRect;
}

/** The latest use of a control, for as long as another could be a slip. */
let first: { x: number; y: number; looks: Map<Element, Look> } | undefined;
let expiry: ReturnType<typeof setTimeout> | undefined;
const changes = new MutationObserver(shieldNewcomers);

function lookOf(control: Element): Look {
  return { words: `${control.textContent} ${control.ariaDisabled}`, box: control.getBoundingClientRect() };
}

function hasStayed(control: Element): boolean {
  const [before, now] = [first?.looks.get(control), lookOf(control)];
  if (before?.words !== now.words) return false;
  return Math.hypot(before.box.x - now.box.x, before.box.y - now.box.y) <= SLACK_PX;
}

function isInReach({ left, right, top, bottom }: DOMRect): boolean {
  if (!first) return false;
  return Math.max(left - first.x, first.x - right, top - first.y, first.y - bottom) <= REACH_PX;
}

/** The controls that can be tapped: those of the topmost dialog, if one is open. */
function liveControls(): Element[] {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const controls = [...(dialog ?? document).querySelectorAll(CONTROLS)];
  return controls.filter((control) => !control.closest("[inert]"));
}

/** Lets taps pass through whatever has come under the finger, moved there, or changed its meaning. */
function shieldNewcomers(): void {
  for (const control of liveControls()) {
    if (isInReach(control.getBoundingClientRect()) && !hasStayed(control))
      control.setAttribute("data-newcomer", "");
  }
}

function forget(): void {
  first = undefined;
  clearTimeout(expiry);
  changes.disconnect();
  for (const control of document.querySelectorAll("[data-newcomer]"))
    control.removeAttribute("data-newcomer");
}

function remember(x: number, y: number): void {
  forget();
  first = { x, y, looks: new Map(liveControls().map((control) => [control, lookOf(control)])) };
  expiry = setTimeout(forget, GUARD_MS);
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-disabled", "class", "hidden", "inert", "open"],
  });
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

function onClick(event: MouseEvent): void {
  const control = controlOf(event);
  if (!control || !event.isTrusted) return;
  if (event.detail > 0) remember(event.clientX, event.clientY);
  // A label passes its tap on to its field, as if by key.
  else if (control instanceof HTMLInputElement) return;
  else if (!first || hasStayed(control)) remember(Number.NaN, Number.NaN);
  else {
    // Enter was pressed twice, and the focus has gone to something new in between.
    event.preventDefault();
    event.stopPropagation();
  }
}

/** Whether a tap on something that is no control, such as a dialog's backdrop, may be a slip. */
export function isSecondTap({ clientX, clientY }: MouseEvent): boolean {
  return isInReach(new DOMRect(clientX, clientY));
}

/** A slip must not take the focus, and with it a phone's keyboard, from a field that has just opened. */
function keepFocus(event: MouseEvent): void {
  if (isSecondTap(event) && !controlOf(event)) event.preventDefault();
}

export function guardAgainstSecondTaps(): void {
  addEventListener("click", onClick, { capture: true });
  addEventListener("mousedown", keepFocus, { capture: true });
  addEventListener("scroll", () => first && shieldNewcomers(), { capture: true });
  // Typing, or any other key, shows that the player has moved on.
  addEventListener("beforeinput", forget, { capture: true });
  addEventListener("keydown", ({ key }) => key === "Enter" || key === " " || forget(), { capture: true });
}
