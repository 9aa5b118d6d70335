import type { Language } from "../../../languages.ts";
import type { Dictionary } from "../words/dictionary.ts";
import type { Board, Fillings, Pattern } from "./board.ts";
import { entriesThatFit } from "./known-words.ts";

/** The languages that join words freely, and the letters that may come between two: Liebe-s-brief. */
const LINKING_LETTERS: Partial<Record<Language, string>> = { de: "sn" };

const PART = { shortest: 3, longest: 12 };

/** The odds of a further part against none, and of a linking letter before it against none. */
const ODDS = { part: 0.3, link: 0.2 };

/**
 * Counts in the compounds of two or more entries that fit the pattern, reading at most `budget` entries. It works
 * from the left, and keeps for each place the runs of parts that could end there.
 */
export function addCompounds(
  fillings: Fillings,
  pattern: Pattern,
  board: Board,
  dictionary: Dictionary,
  budget: number,
): void {
  const links = LINKING_LETTERS[dictionary.language];
  const lastStart = pattern.length - PART.shortest;
  if (!links || lastStart < PART.shortest) return;
  const { letters, byLetter } = dictionary.codes;
  const weighing = (total: number): Fillings => ({ total, byKey: new Float64Array(letters.length) });
  const reach = budget / (lastStart * (Math.min(lastStart, PART.longest) - PART.shortest + 1));
  const endingAt = [...pattern.map(() => weighing(0)), fillings];
  for (let start = 0; start <= lastStart; start++) {
    const before = weighing(start === 0 ? 1 : 0);
    addJoined(before, endingAt[start], weighing(ODDS.part));
    for (const code of Array.from(links, (link) => byLetter.get(link) ?? 0)) {
      if (board.shownAs[code] !== pattern[start - 1]) continue;
      const link = weighing(ODDS.part * ODDS.link);
      link.byKey[code] = link.total;
      addJoined(before, endingAt[start - 1], link);
    }
    if (before.total === 0) continue;
    for (let end = start + PART.shortest; end <= start + PART.longest; end++) {
      if (end <= lastStart || (end === pattern.length && start > 0))
        addJoined(endingAt[end], before, entriesThatFit(pattern.slice(start, end), board, dictionary, reach));
    }
  }
}

/** Adds to `sum` each filling of `left` followed by each of `right`. A key hits if it hits either. */
function addJoined(sum: Fillings | undefined, left: Fillings | undefined, right: Fillings): void {
  if (!sum || !left) return;
  sum.total += left.total * right.total;
  left.byKey.forEach((hits, key) => {
    sum.byKey[key] =
      (sum.byKey[key] ?? 0) + hits * right.total + (left.total - hits) * (right.byKey[key] ?? 0);
  });
}
