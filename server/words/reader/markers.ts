import { type Line, most } from "./draft.ts";

/** "1.", "2)", "(3)", "#4", "5 -", a bullet or a tick box. "3.14" and "4-wheel drive" have none. */
const MARKER =
  /^(\(?\d{1,6}[.):\]]{1,2}(?!\d)|#\d{1,6}[.):]?|\d{1,6} ?[-–] |([-*+] )?\[[ xX]?\]|[-*+–—>]\s|[•◦▪▫■□●○‣⁃·☐✓\uf0b7])\s*/;

/** These also begin "E. coli" and "101 Dalmatians", so they count only where most lines have one. */
const DOUBTFUL_MARKER = /^(\(?([a-z]|[ivx]{1,5})[.)]\s|\d{1,6}(\s|-(?=\p{L}))|[-*](?=\p{L}))\s*/iu;

export interface Item extends Line {
  /** Whether it had a number or a bullet. */
  marked: boolean;
}

export function withoutMarker(text: string): string {
  return text.trim().replace(MARKER, "");
}

/** The lines without their numbers and bullets. A line that is nothing more is left as it is. */
export function withoutMarkers(lines: Line[]): Item[] {
  const isListed = lines.length > 1 && most(lines, ({ text }) => DOUBTFUL_MARKER.test(text.trimStart()));
  return lines.map(({ number, text }) => {
    const whole = text.trim();
    const bare = withoutMarker(whole);
    const rest = (isListed && bare === whole ? whole.replace(DOUBTFUL_MARKER, "") : bare) || whole;
    return { number, text: rest, marked: rest !== whole };
  });
}
