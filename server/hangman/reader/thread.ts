import type { Piscina } from "piscina";
import type { FileFault, Preview } from "../../../shared/games/hangman/words/reading.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import { startThread } from "../../threads.ts";
import type { ListFile } from "./read.ts";

interface Limits {
  heapMegabytes: number;
  timeMs: number;
  maxWaiting: number;
}

/** Reads files one at a time, in a thread that ends when it is idle, so that no file can stall or crash a game. */
export class ReadingThread {
  readonly #limits: Limits;
  #pool: Promise<Piscina<ListFile, Preview | FileFault>> | undefined;
  #waiting = 0;
  #last: Promise<unknown> = Promise.resolve();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  async read(file: ListFile): Promise<Preview | Refusal> {
    if (this.#waiting >= this.#limits.maxWaiting) return refuse("reader_busy");
    this.#waiting += 1;
    // The files wait here, not in the pool, so that each has its whole time.
    const turn = this.#last.then(() => this.#run(file));
    this.#last = turn.catch(() => {}).finally(() => (this.#waiting -= 1));
    const result = await turn;
    if (typeof result !== "string") return result;
    const params = result === "too_many_entries" ? { limit: file.maxEntries } : undefined;
    return refuse(result, params);
  }

  async #run(file: ListFile): Promise<Preview | FileFault> {
    this.#pool ??= startThread("server/hangman/reader/read", "readList", {
      resourceLimits: { maxOldGenerationSizeMb: this.#limits.heapMegabytes },
    });
    try {
      return await (await this.#pool).run(file, { signal: AbortSignal.timeout(this.#limits.timeMs) });
    } catch (error) {
      const code = error instanceof Error && ("code" in error ? error.code : error.name);
      if (code === "AbortError" || code === "ERR_WORKER_OUT_OF_MEMORY") return "too_large";
      throw error;
    }
  }
}
