import { signal } from "@preact/signals";
import type { Reply } from "../../../shared/protocol/events.ts";
import { type PlayerThings, playerAt } from "../../player.ts";
import { useListener, useOnReturn } from "../ui/hooks.ts";
import { CHANGED, credentialsOf, learnName, playerName, tellOtherTabs } from "./player.tsx";
import { type Fetched, useFetched } from "./requests.tsx";

export const player = playerAt(location.origin, credentialsOf());

/** The player's things, as the server last gave them. A page that shows them calls `useMe`. */
export const me = signal<PlayerThings | undefined>(undefined);

let changes = 0;

export async function loadMe(): Promise<Reply<PlayerThings>> {
  const [changesBefore, nameBefore] = [changes, playerName.peek()];
  const reply = await player.get();
  // The answer may be older than a change that was made meanwhile.
  if (changes !== changesBefore) return loadMe();
  if (!reply.ok) return reply;
  if (playerName.peek() === nameBefore) learnName(reply.name);
  me.value = reply;
  return reply;
}

/** Shows a change that the server has confirmed, without asking for everything again. */
export function changeMe(change: (things: PlayerThings) => Partial<PlayerThings>): void {
  const things = me.peek();
  changes++;
  if (things) me.value = { ...things, ...change(things) };
  tellOtherTabs();
}

/** Fetches the player's things now, and whenever another tab or device may have changed them. */
export function useMe(pauseMs?: () => number): Fetched<PlayerThings> {
  const fetched = useFetched(loadMe, pauseMs);
  useListener("storage", ({ key }) => key === CHANGED && fetched.refresh());
  useOnReturn(fetched.refresh);
  return { ...fetched, answer: fetched.answer && me.value };
}
