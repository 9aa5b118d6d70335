import { t } from "@lingui/core/macro";
import type { VNode } from "preact";
import { Button } from "./button.tsx";
import "./pager.css";

export const ROWS_A_PAGE = 40;

/** The rows from `start` up to, but not including, `end`. */
interface Page {
  start: number;
  end: number;
  total: number;
}

/** The page that holds this row, or else the last. */
export function pageAround(row: number, total: number): Page {
  const start = Math.max(0, Math.floor(Math.min(row, total - 1) / ROWS_A_PAGE) * ROWS_A_PAGE);
  return { start, end: Math.min(start + ROWS_A_PAGE, total), total };
}

export function Pager({
  label,
  page,
  onTurn,
}: {
  label: string;
  page: Page;
  onTurn(row: number): void;
}): VNode | null {
  const { start, end: last, total } = page;
  const first = start + 1;
  if (total <= ROWS_A_PAGE) return null;
  return (
    <nav class="pager" aria-label={label}>
      <Button resting={start === 0} onClick={() => onTurn(start - 1)}>{t`Back`}</Button>
      <small aria-live="polite">{t`Rows ${first}–${last} of ${total}`}</small>
      <Button resting={last === total} onClick={() => onTurn(last)}>{t`Next`}</Button>
    </nav>
  );
}
