import papa from 'papaparse';
import { withoutIsolates } from '@/shared/i18n/direction';
import { escapeFormulas } from './cells';

/** With the byte-order mark and the line ends that Excel needs to read it as UTF-8. */
export function makeCsv(rows: (string | number)[][]): Blob {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? escapeFormulas(withoutIsolates(cell)) : cell)),
  );
  const text = papa.unparse(cells, { quotes: (cell: unknown) => /^'|[;\t]/.test(String(cell)) });
  return new Blob(['\uFEFF', text, '\r\n'], { type: 'text/csv' });
}
