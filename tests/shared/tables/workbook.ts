import { strToU8, zipSync } from 'fflate';

interface Sheet {
  rows?: (string | number)[][];
  /** Stands in for the rows, to write what Excel would not. */
  xml?: string;
  hidden?: boolean;
}

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(value: string | number, address: string): string {
  return typeof value === 'number'
    ? `<c r="${address}"><v>${value}</v></c>`
    : value && `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

function sheetXml({ rows = [], xml }: Sheet): string {
  const data = rows.map((row, y) => {
    const cells = row.map((value, x) => cellXml(value, `${String.fromCharCode(65 + x)}${y + 1}`));
    return `<row r="${y + 1}">${cells.join('')}</row>`;
  });
  return `<worksheet ${MAIN}><sheetData>${xml ?? data.join('')}</sheetData></worksheet>`;
}

/** The bytes of a small .xlsx file. */
export function workbook(...sheets: Sheet[]): Uint8Array<ArrayBuffer> {
  const names = sheets.map(
    ({ hidden }, at) =>
      `<sheet name="S${at}" sheetId="${at + 1}" state="${hidden ? 'hidden' : 'visible'}" r:id="r${at}"/>`,
  );
  const links = sheets.map(
    (_, at) =>
      `<Relationship Id="r${at}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${at}.xml"/>`,
  );
  const parts = [
    ['[Content_Types].xml', '<Types/>'],
    [
      'xl/workbook.xml',
      `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${names.join('')}</sheets></workbook>`,
    ],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ...sheets.map((sheet, at) => [`xl/worksheets/sheet${at}.xml`, sheetXml(sheet)]),
  ];
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)])), {
    level: 1,
    mtime: '2020-01-01',
  });
}
