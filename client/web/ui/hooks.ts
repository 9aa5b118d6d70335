import type { RefCallback } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

export function useTitle(title: string): void {
  // A background tab, whose title matters most, runs ordinary effects late.
  useLayoutEffect(() => {
    document.title = `${title} · Parlour`;
  }, [title]);
}

/** Listens on the window for as long as the component is shown. */
export function useListener<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  });
}

/** Hears each printed character, or "Dead" for an accent's key, that is meant for the game: no shortcut, held key or typing in a field. */
export function useGameKeys(onKey: (character: string, event: KeyboardEvent) => void): void {
  useListener("keydown", (event) => {
    const isShortcut =
      event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
    const isPrinted = event.key?.length === 1 || event.key === "Dead";
    if (isShortcut || event.repeat || event.isComposing || !isPrinted) return;
    if (!document.querySelector("dialog[open], input:focus, textarea:focus, select:focus"))
      onKey(event.key, event);
  });
}

/** Calls back each time the page comes back into view, as when a phone is unlocked. */
export function useOnReturn(onReturn: () => void): void {
  useEffect(() => {
    const listener = (): void => void (document.hidden || onReturn());
    document.addEventListener("visibilitychange", listener);
    return () => document.removeEventListener("visibilitychange", listener);
  }, []);
}

/** Keeps the display on, where the browser allows. The browser lets go whenever the page is put away. */
export function useWakeLock(): void {
  const lock = useRef<Promise<WakeLockSentinel | undefined>>(undefined);
  const hold = (): void => {
    lock.current = navigator.wakeLock?.request().catch(() => undefined);
  };
  useOnReturn(hold);
  useEffect(() => {
    hold();
    return () => void lock.current?.then((held) => held?.release());
  }, []);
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
