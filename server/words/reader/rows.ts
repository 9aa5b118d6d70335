import { CsvError, parse } from "csv-parse/sync";
import type { Line } from "./draft.ts";
import type { Notes } from "./notes.ts";

export interface Row {
  line: number;
  cells: string[];
}

/** The rows of a table, without the empty ones. */
export function rowsOf(lines: Line[], separator: string, notes: Notes): Row[] {
  const quoted = lines.some(({ text }) => text.includes('"'))
    ? quotedRows(lines, separator, notes)
    : undefined;
  const rows = quoted ?? lines.map(({ number, text }) => ({ line: number, cells: text.split(separator) }));
  return rows.filter(({ cells }) => filled(cells).length > 0);
}

function quotedRows(lines: Line[], delimiter: string, notes: Notes): Row[] | undefined {
  try {
    const records = parse(lines.map(({ text }) => text).join("\n"), {
      delimiter,
      record_delimiter: "\n",
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
    });
    let index = 0;
    return records.map((cells) => {
      const line = lines[index]?.number ?? 0;
      const height = cells.join("").split("\n").length;
      if (height > 1) notes.add("A cell in quotation marks runs on over the next line or more.", line);
      index += height;
      return { line, cells };
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    notes.add("A quotation mark is never closed, so quotation marks were read as ordinary text.");
    return undefined;
  }
}

/** The cells that are not blank. */
export function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell.trim());
}
