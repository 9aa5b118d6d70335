import type { Piscina } from "piscina";
import type { FileFault, Preview } from "../../../shared/games/hangman/words/reading.ts";
import type { Reading } from "../../../shared/games/hangman/words/word-list.ts";
import type { Refusal } from "../../../shared/protocol/refusal.ts";
import { refuse } from "../../../shared/protocol/refusals.ts";
import { startThread } from "../../threads.ts";
import type { ListFile } from "./read.ts";

interface Limits {
  heapMegabytes: number;
  timeMs: number;
  /** How many files may wait. One address may have half of the places. */
  maxWaiting: number;
}

interface Visitor {
  address: string;
  player: string;
}

type Turn = Visitor & { start(): void };

/**
 * Reads files one at a time, in a thread that ends when it is idle, so that no file can stall or crash a game.
 * Addresses take turns, and so do the players at one address.
 */
export class ReadingThread {
  readonly #limits: Limits;
  #pool: Promise<Piscina<ListFile, Preview | FileFault>> | undefined;
  /** The first is being read. The files wait here, not in the pool, so that each has its whole time. */
  readonly #turns: Turn[] = [];

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  async read(file: ListFile, visitor: Visitor = { address: "", player: "" }): Promise<Preview | Refusal> {
    const { maxWaiting } = this.#limits;
    const own = this.#turns.filter(({ address }) => address === visitor.address);
    if (this.#turns.length >= maxWaiting || own.length >= maxWaiting / 2) return refuse("reader_busy");
    await new Promise<void>((start) => this.#turns.push({ ...visitor, start }) === 1 && start());
    const result = await this.#run(file).finally(() => this.#passTurn(visitor));
    if (typeof result !== "string") return result;
    return refuse(result, result === "too_many_entries" ? { limit: file.maxEntries } : undefined);
  }

  /** Moves the visitor's other files to the back, behind those of others at the same address. */
  #passTurn({ address, player }: Visitor): void {
    const rank = (turn: Turn): number => (turn.address !== address ? 0 : turn.player !== player ? 1 : 2);
    this.#turns.shift();
    this.#turns.sort((one, other) => rank(one) - rank(other))[0]?.start();
  }

  async #run(file: ListFile): Promise<Preview | FileFault> {
    const { heapMegabytes, timeMs } = this.#limits;
    this.#pool ??= startThread("server/hangman/reader/read", "readList", {
      resourceLimits: { maxOldGenerationSizeMb: heapMegabytes, maxYoungGenerationSizeMb: heapMegabytes / 16 },
    });
    try {
      return await (await this.#pool).run(file, { signal: AbortSignal.timeout(timeMs) });
    } catch (error) {
      const code = error instanceof Error && ("code" in error ? error.code : error.name);
      if (code === "AbortError" || code === "ERR_WORKER_OUT_OF_MEMORY") return "too_large";
      throw error;
    }
  }
}

export function noWordsMessage({ skipped: [first], notes, unsure }: Reading): string {
  if (!first) return "The file holds no words.";
  const advice = unsure ? ` ${notes.at(-1)}` : "";
  return `The file holds no words that can be played. Line ${first.line}: ${first.reason}${advice}`;
}
