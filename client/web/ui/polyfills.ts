// What the page uses that Safari 15 or Chromium 87 lacks. Newer browsers never fetch this.
import "./polyfills.css";

function addMissing(owner: object, methods: object): void {
  for (const [name, value] of Object.entries(methods))
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

function at(this: ArrayLike<unknown>, index: number): unknown {
  return this[index < 0 ? this.length + index : index];
}

function findLastIndex(this: unknown[], isWanted: (item: unknown, index: number) => unknown): number {
  let index = this.length - 1;
  while (index >= 0 && !isWanted(this[index], index)) index--;
  return index;
}

addMissing(String.prototype, { at });
addMissing(Array.prototype, {
  at,
  findLastIndex,
  findLast(this: unknown[], isWanted: (item: unknown, index: number) => unknown) {
    return this[this.findLastIndex(isWanted)];
  },
  toReversed(this: unknown[]) {
    return [...this].reverse();
  },
  toSorted(this: unknown[], compare?: (one: unknown, other: unknown) => number) {
    return [...this].sort(compare);
  },
  toSpliced(this: unknown[], ...change: Parameters<unknown[]["splice"]>) {
    const copy = [...this];
    copy.splice(...change);
    return copy;
  },
  with(this: unknown[], index: number, item: unknown) {
    return this.toSpliced(index, 1, item);
  },
});

Object.hasOwn ??= (object, name) => Object.getOwnPropertyDescriptor(object, name) !== undefined;

AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
};

/** Safari has `<dialog>` from 15.4. The dialog-polyfill package cannot lift one out of a stacking context. */
function showModal(this: HTMLElement): void {
  this.setAttribute("open", "");
  this.setAttribute("role", "dialog");
  this.setAttribute("data-polyfilled", "");
  (this.querySelector<HTMLElement>("[autofocus]") ?? this.querySelector("button"))?.focus();
  this.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Escape") close.call(this);
  });
}

function close(this: HTMLElement): void {
  this.removeAttribute("open");
  this.dispatchEvent(new Event("close"));
}

/** Raises everything around an open dialog, since it has no top layer to be drawn in. */
function raiseOpenDialogs(): void {
  for (const element of document.querySelectorAll("[data-raised]")) element.removeAttribute("data-raised");
  for (const dialog of document.querySelectorAll("dialog[open]"))
    for (let around = dialog.parentElement; around; around = around.parentElement)
      around.setAttribute("data-raised", "");
}

if (!("showModal" in document.createElement("dialog"))) {
  Object.assign(HTMLElement.prototype, { showModal, close });
  const changes = { subtree: true, childList: true, attributeFilter: ["open"] };
  new MutationObserver(raiseOpenDialogs).observe(document.body, changes);
}
