import { type Choices, isDoubt, type Preview } from "../../../shared/words/reading.ts";
import { notesOf } from "../reading-messages.ts";
import { chooseColumns } from "./columns.ts";
import { entriesOf, pairsOf, remarkOnTyping } from "./entries.ts";
import { splitHeadings } from "./headings.ts";
import type { Job, Table } from "./table.ts";

const SAMPLE = { rows: 6, columns: 12, characters: 60 };

/** From rows on, every kind of file is read alike. `source` says where the rows came from. */
export function readRows(table: Table, job: Job, source: Choices = {}): Preview {
  const { header, body } = splitHeadings(table, job);
  const layout = { ...chooseColumns(table, header, body, job), separator: table.separator, ...source };
  const pairs = pairsOf(body, header, layout, job);
  if (table.columns && !table.separator && !table.isVerbatim) remarkOnTyping(pairs, job.notes);
  const { entries, ...found } = entriesOf(pairs, table, job);
  const { remarks } = job.notes;
  const unsure = remarks.some(isDoubt) && { unsure: true as const };
  const reading = { ...found, notes: notesOf(remarks, layout), ...unsure };
  const sample = [...(header ? [header] : []), ...body.slice(0, SAMPLE.rows)].map(({ cells }) =>
    cells.slice(0, SAMPLE.columns).map((cell) => cell.trim().slice(0, SAMPLE.characters)),
  );
  return { reading, remarks, layout, entries, sample, sheets: [] };
}
