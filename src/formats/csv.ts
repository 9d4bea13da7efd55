/** A spreadsheet would run a cell that starts with one of these as a formula. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = FORMULA.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** With the byte-order mark and the line ends that Excel needs to read it as UTF-8. */
export function makeCsv(rows: (string | number)[][]): Blob {
  const lines = rows.map((row) => `${row.map(cell).join(',')}\r\n`);
  return new Blob(['\uFEFF', ...lines], { type: 'text/csv' });
}
