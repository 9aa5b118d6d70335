import { open } from "node:fs/promises";

const SYNC_MS = 500;

/**
 * A checkpoint holds up every room, mostly to sync the write-ahead log. So that is done ahead of it, in the
 * background. Returns the function to call after each write.
 */
export function logSyncer(file: string): () => void {
  let isDue = false;
  const sync = async (): Promise<void> => {
    const log = await open(`${file}-wal`, "r+");
    await log.datasync().finally(() => log.close());
  };
  return () => {
    if (isDue) return;
    isDue = true;
    // If this fails, the checkpoint only takes longer.
    const run = (): Promise<void> =>
      sync()
        .catch(() => {})
        .then(() => {
          isDue = false;
        });
    setTimeout(run, SYNC_MS).unref();
  };
}
