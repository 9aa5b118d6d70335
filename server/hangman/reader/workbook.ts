import { unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { type Job, Unreadable } from "./job.ts";
import { filled, type Table } from "./table.ts";

/** Room for the styles of any workbook, and for the markup around each entry's cells. */
const UNPACKED_BYTES = { base: 16 * 2 ** 20, perEntry: 256 };

/** The rows of the chosen sheet, or else of the longest. */
export async function readWorkbook(bytes: Uint8Array, job: Job): Promise<Table> {
  const sheets = await sheetsOf(bytes, UNPACKED_BYTES.base + UNPACKED_BYTES.perEntry * job.maxEntries);
  const heights = sheets.map(({ data }) => data.length);
  const sheet = job.choices.sheet ?? heights.indexOf(Math.max(...heights)) + 1;
  if (!job.choices.sheet && heights.filter(Boolean).length > 1) job.note("sheet");
  const rows = sheets[sheet - 1]?.data
    .map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) }))
    .filter(({ cells }) => filled(cells).length > 0);
  if (!rows) throw new Unreadable("no_such_sheet");
  return { rows, sheet, sheets: sheets.map((each) => each.sheet) };
}

async function sheetsOf(bytes: Uint8Array, maxBytes: number): ReturnType<typeof readXlsxFile<number>> {
  let unpacked = 0;
  try {
    // The workbook library has no bound of its own. Here no part can unpack to more than it declares.
    const parts = unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        unpacked += Math.max(size, originalSize);
        if (unpacked > maxBytes) throw new Unreadable("too_large");
        return /\.(xml|rels)$/.test(name);
      },
    });
    return await readXlsxFile(new Blob([zipSync(parts, { level: 0 })]));
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable("broken_workbook");
  }
}

/** A date is left as digits, so that it is never taken for a word. */
function textOf(cell: unknown): string {
  return cell instanceof Date ? cell.toLocaleDateString("sv", { timeZone: "UTC" }) : String(cell ?? "");
}
