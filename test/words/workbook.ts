import { strToU8, zipSync } from "fflate";

const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function cellXml(value, column, row) {
  const at = `r="${String.fromCharCode(65 + column)}${row}"`;
  if (typeof value === "boolean") return `<c ${at} t="b"><v>${Number(value)}</v></c>`;
  if (typeof value === "number") return `<c ${at}><v>${value}</v></c>`;
  return value ? `<c ${at} t="inlineStr"><is><t>${value}</t></is></c>` : "";
}

/** An .xlsx file. Each sheet is its rows of cells, or the XML of those rows, or undefined for a chart. */
export function workbook(sheets, { hidden = "", styles = "" } = {}) {
  const names = Object.keys(sheets);
  const each = (write) => names.map((name, index) => write(name, index + 1)).join("");
  const rowXml = (cells, index) =>
    `<row r="${index + 1}" hidden="${cells.isHidden ? 1 : 0}">${cells.map((cell, column) => cellXml(cell, column, index + 1)).join("")}</row>`;
  const parts = [
    ["xl/styles.xml", `<styleSheet xmlns="${MAIN}"><cellXfs>${styles}</cellXfs></styleSheet>`],
    [
      "xl/workbook.xml",
      `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${each((name, n) => `<sheet name="${name}" sheetId="${n}" state="${name === hidden ? "hidden" : "visible"}" r:id="s${n}"/>`)}</sheets></workbook>`,
    ],
    [
      "xl/_rels/workbook.xml.rels",
      `<Relationships>${each((_, n) => `<Relationship Id="s${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ],
    ...Object.values(sheets).map((rows, index) => [
      `xl/worksheets/sheet${index + 1}.xml`,
      rows === undefined
        ? `<chartsheet xmlns="${MAIN}"/>`
        : `<worksheet xmlns="${MAIN}"><sheetData>${Array.isArray(rows) ? rows.map(rowXml).join("") : rows}</sheetData></worksheet>`,
    ]),
  ];
  return Buffer.from(zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)]))));
}
