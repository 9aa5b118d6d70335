import type { Refusal } from "../shared/protocol/refusal.ts";

const RETRY_MS = { first: 250, longest: 4_000 };

/** How long the page waits before it fetches something again. */
export const REFETCH_MS = 3_000;

/** Whether asking again may help. */
export function isTemporary({ code }: Refusal["error"]): boolean {
  return code === "unavailable" || code === "rate_limited";
}

/** The wait before the next retry, which doubles with each one. */
export function retryDelayMs(retries: number): number {
  return Math.min(RETRY_MS.first * 2 ** retries, RETRY_MS.longest);
}
