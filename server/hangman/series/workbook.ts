// Writes an .xlsx workbook of one sheet, a row at a time, so that a large one never holds the event loop.

import escapeHtml from "escape-html";
import { strToU8, Zip, ZipDeflate } from "fflate";
import { DAY_MS } from "../../../shared/time.ts";
import { nextStep } from "../../pacing.ts";

/** A string stays text, whatever it looks like. An empty one leaves its cell out. */
export type Cell = string | number | Date;

interface Sheet {
  name: string;
  /** Of each column, in characters. */
  widths: number[];
  /** A workbook's times have no zone, so they are written as the clocks of this one show them. */
  timeZone: string;
}

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPES = "application/vnd.openxmlformats";

/** Places in `cellXfs`. Format 49 is text, and 22 is a date and time as the reader's country writes them. */
const STYLE = { text: 1, heading: 2, time: 3 };
const STYLES = `<styleSheet xmlns="${MAIN}">
<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders><border/></borders>
<cellStyleXfs><xf numFmtId="0" fontId="0"/></cellStyleXfs>
<cellXfs>
<xf numFmtId="0" fontId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="49" fontId="1" xfId="0" applyNumberFormat="1" applyFont="1"/>
<xf numFmtId="22" fontId="0" xfId="0" applyNumberFormat="1"/>
</cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

const CONTENT_TYPES = `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="${TYPES}-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml" ContentType="${TYPES}-officedocument.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/styles.xml" ContentType="${TYPES}-officedocument.spreadsheetml.styles+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPES}-officedocument.spreadsheetml.worksheet+xml"/>
</Types>`;

/** The headings and the names stay in view. */
const FROZEN_PANE = `<sheetViews><sheetView workbookViewId="0">
<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>
</sheetView></sheetViews>`;

/** A workbook counts days from here. */
const DAY_ZERO = Date.UTC(1899, 11, 30);

/** The first row holds the headings. */
export async function* workbookOf(
  { name, widths, timeZone }: Sheet,
  rows: AsyncIterable<Cell[]>,
): AsyncGenerator<Uint8Array> {
  // Swedish writes a time as ISO does, but for the T.
  const clock = new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "medium" });
  // A process's first formatter is slow to make, and so has a step to itself.
  await nextStep();
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  const open = (path: string): ((xml: string, isLast?: boolean) => void) => {
    const file = new ZipDeflate(path, { level: 1 });
    zip.add(file);
    return (xml, isLast) => file.push(strToU8(xml), isLast);
  };
  for (const [path, xml] of Object.entries(partsAround(name))) open(path)(xml, true);

  const write = open("xl/worksheets/sheet1.xml");
  const columns = widths.map(
    (width, at) => `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`,
  );
  write(`<worksheet xmlns="${MAIN}">${FROZEN_PANE}<cols>${columns.join("")}</cols><sheetData>`);
  let row = 0;
  for await (const cells of rows) {
    row++;
    write(`<row r="${row}">${cells.map((cell, column) => cellXml(cell, column, row, clock)).join("")}</row>`);
    yield* ready.splice(0);
  }
  write("</sheetData></worksheet>", true);
  zip.end();
  yield* ready;
}

function partsAround(sheetName: string): Record<string, string> {
  const relations = (targets: Record<string, string>): string => {
    const each = Object.entries(targets).map(
      ([type, path]) => `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
    );
    return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join("")}</Relationships>`;
  };
  const sheet = `<sheet name="${escapeHtml(sheetName)}" sheetId="1" r:id="worksheet"/>`;
  return {
    "[Content_Types].xml": CONTENT_TYPES,
    "_rels/.rels": relations({ officeDocument: "xl/workbook.xml" }),
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${sheet}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations({ worksheet: "worksheets/sheet1.xml", styles: "styles.xml" }),
    "xl/styles.xml": STYLES,
  };
}

function cellXml(cell: Cell, column: number, row: number, clock: Intl.DateTimeFormat): string {
  if (cell === "") return "";
  const start = `<c r="${columnName(column)}${row}"`;
  if (typeof cell === "number") return `${start}><v>${cell}</v></c>`;
  if (cell instanceof Date) {
    const shown = Date.parse(`${clock.format(cell).replace(" ", "T")}Z`);
    return `${start} s="${STYLE.time}"><v>${(shown - DAY_ZERO) / DAY_MS}</v></c>`;
  }
  // XML cannot hold these two characters, and Excel reads _x0041_ as A unless its underscore is escaped.
  const text = escapeHtml(
    cell.replace(/[\ufffe\uffff]/g, "\ufffd").replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_"),
  );
  return `${start} s="${row === 1 ? STYLE.heading : STYLE.text}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

/** A for the first, and AA after Z. */
function columnName(column: number): string {
  return (
    (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))
  );
}
