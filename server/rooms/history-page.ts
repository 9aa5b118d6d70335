import { HISTORY_PAGE_BYTES } from "../../shared/protocol/events.ts";

/** The oldest entries of each log that fit in one page together. A page holds at least one, however long. */
export function firstPage(rounds: string[], chat: string[]): { rounds: string[]; chat: string[] } {
  let bytes = 0;
  const fitting = [...rounds, ...chat].filter((text, index) => {
    bytes += Buffer.byteLength(text);
    return index === 0 || bytes <= HISTORY_PAGE_BYTES;
  });
  return { rounds: fitting.slice(0, rounds.length), chat: fitting.slice(rounds.length) };
}
