import { useEffect, useState } from "preact/hooks";

const TICK_MS = 1_000;

/** The time by this device, to the second. It is read afresh, since the device may have slept or flown. */
export function useNow(): Date {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}
