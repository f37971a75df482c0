import { zipSync } from 'fflate';

const utf8 = (text) => new TextEncoder().encode(text);

/** The bytes of an xlsx file, from rows by sheet name. */
export function workbook(sheets) {
  const names = Object.keys(sheets);
  const cell = (value, address) =>
    typeof value === 'number'
      ? `<c r="${address}"><v>${value}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, 'ABCD'[column] + (index + 1))).join('')}</row>`;
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${names.map((name) => `<sheet name="${name}" r:id="${name}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((name) => `<Relationship Id="${name}" Type="${type}/worksheet" Target="${name}.xml"/>`).join('')}</Relationships>`,
  };
  for (const [name, rows] of Object.entries(sheets)) {
    files[`xl/${name}.xml`] =
      `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(row).join('')}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, utf8(xml)])));
}
