import papa from 'papaparse';

/** With the byte-order mark and the line ends that Excel needs to read it as UTF-8. */
export function makeCsv(rows: (string | number)[][]): Blob {
  const text = papa.unparse(rows, {
    // The default pattern lets a formula through after a space.
    escapeFormulae: /^\s*[=+\-@]|^[\t\r]/,
    // Where Excel splits at semicolons, what follows one would be a cell of its own.
    quotes: (cell: unknown) => /[;\t]/.test(String(cell)),
  });
  return new Blob(['\uFEFF', text, '\r\n'], { type: 'text/csv' });
}
