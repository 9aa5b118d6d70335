import { useEffect, useState } from "preact/hooks";
import type { RoomView } from "../../../shared/protocol/views.ts";
import type { Session } from "./session.ts";

const TICK_MS = 250;

/** Whole seconds left of one of the room's countdowns, while it runs. */
export function useCountdown(session: Session, name: keyof RoomView & `${string}InMs`): number | undefined {
  return useSecondsLeft(session, session.state.value.room?.[name]);
}

/** Counts down from when the latest view came, by `performance.now()`, which the device's clock cannot skew. */
export function useSecondsLeft(session: Session, ms: number | undefined): number | undefined {
  const endsAt = ms === undefined ? undefined : session.state.value.receivedAt + ms;
  const left = (): number | undefined =>
    endsAt && Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  const [, setSeconds] = useState(left);
  useEffect(() => {
    const timer = left() ? setInterval(() => setSeconds(left), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [endsAt]);
  return left();
}
