import { useEffect, useRef } from "preact/hooks";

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
