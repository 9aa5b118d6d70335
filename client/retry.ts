const RETRY_MS = { first: 250, longest: 4_000 };

/** How long to wait before sending again what has already been sent again this many times. */
export function retryDelayMs(retries: number): number {
  return Math.min(RETRY_MS.first * 2 ** retries, RETRY_MS.longest);
}
