import { shareOf } from '@/engine/statistics';
import { cleanRow, filledCells } from '@/shared/tables/cells';
import { SPACES } from '@/shared/tables/find-separator';
import { rawRows } from '@/shared/tables/split-rows';
import { findHeader } from './header';
import { DASH } from './typed-lines';

/** The separator that gives the highest header. Further down, hints can pass for one. */
async function headerSeparator(start: string): Promise<string | null> {
  let best = { separator: '', row: Infinity };
  for (const separator of ['\t', ';', ',', '|'].filter((mark) => start.includes(mark))) {
    const row = findHeader((await rawRows(start, separator)).map(cleanRow));
    if (row >= 0 && row < best.row) best = { separator, row };
  }
  return best.separator || null;
}

/** The separator of a text that is a table, or null for typed lines. */
export async function findPackSeparator(text: string): Promise<string | null> {
  const headed = await headerSeparator(text.trimStart().slice(0, 20_000));
  if (headed) return headed;
  const lines = filledCells(text.split('\n', 2000).map((line) => line.slice(0, 2000).trim()));
  const mostly = (test: (line: string) => boolean): boolean => shareOf(lines, test) > 0.5;
  // A tab after a number or bullet is a word processor's indent.
  if (/\p{L}[^\t\n\p{L}]*\t[^\S\n]{0,50}\S/u.test(text)) return '\t';
  if (mostly((line) => line.startsWith('|'))) return '|';
  const isColumns = (separator: string): boolean => {
    const widths = lines.map((line) => line.split(separator).length).filter((width) => width > 1);
    // Typed punctuation has a space after it.
    const isEven = !text.includes(`${separator} `) && new Set(widths).size === 1;
    if (isEven && widths.length > Math.max(1, lines.length / 2) && !widths.includes(2)) return true;
    const numberedOrQuoted = new RegExp(
      `^\\d{1,5}${separator} ?\\D|^"|${separator} ?"|\\D${separator}\\d{1,3}$`,
    );
    return mostly((line) => line.includes(separator) && numberedOrQuoted.test(line));
  };
  const spaced = lines.filter((line) => /[\p{L}\p{M})] {2,}[^\s(]/u.test(line));
  const isSpaced = spaced.length * 2 >= lines.length && !spaced.some((line) => DASH.test(line));
  return [';', ','].find(isColumns) ?? (isSpaced ? SPACES : null);
}
