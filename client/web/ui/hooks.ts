import type { RefCallback } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

const TICK_MS = 250;

export function useTitle(title: string): void {
  // A background tab, whose title matters most, runs ordinary effects late.
  useLayoutEffect(() => {
    document.title = `${title} · Parlour`;
  }, [title]);
}

/** Whole seconds until a moment given by `performance.now()`, which the device's clock cannot skew. */
export function useSecondsUntil(moment: number): number {
  const left = (): number => Math.max(0, Math.ceil((moment - performance.now()) / 1000));
  const [, setSeconds] = useState(left);
  useEffect(() => {
    const timer = left() > 0 ? setInterval(() => setSeconds(left), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [moment]);
  return left();
}

/** Hears each printed character, or "Dead" for an accent's key, that is meant for the game: no shortcut, held key or typing in a field. */
export function useGameKeys(onKey: (character: string, event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isShortcut =
        event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
      const isPrinted = event.key?.length === 1 || event.key === "Dead";
      if (isShortcut || event.repeat || event.isComposing || !isPrinted) return;
      if (!document.querySelector("dialog[open], input:focus, textarea:focus, select:focus"))
        onKey(event.key, event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/** A ref that takes the focus, unless the player has put it somewhere else. */
export function focusIfIdle(element: HTMLElement | null): void {
  queueMicrotask(
    () => document.activeElement?.matches("body, [tabindex='-1']") && element?.focus({ preventScroll: true }),
  );
}

/**
 * Makes a ref that does the work of container queries, which older browsers lack. It keeps `--w` and `--h` at a
 * hundredth of the element's width and height, and `data-wide` at what `isWide` says of the two in rem.
 */
export function measure(isWide?: (width: number, height: number) => boolean): RefCallback<HTMLElement> {
  return (element) => {
    if (!element) return undefined;
    const update = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      element.style.setProperty("--w", `${width / 100}px`);
      element.style.setProperty("--h", `${height / 100}px`);
      if (isWide) element.dataset.wide = `${isWide(width / rem, height / rem)}`;
    };
    // A change of layout within the observer's own callback would be reported as a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(update));
    observer.observe(element);
    queueMicrotask(update);
    return () => observer.disconnect();
  };
}
