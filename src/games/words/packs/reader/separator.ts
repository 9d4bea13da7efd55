import { shareOf } from '../../../../engine/collections';
import { cleanRow, filled } from '../../../../shared/tables/cells';
import { rawRows } from '../../../../shared/tables/split-rows';
import { findPackHeader } from './header';

/** The separator that gives the highest header. Further down, hints can pass for one. */
async function headerSeparator(start: string): Promise<string | null> {
  let best: { separator: string; row: number } | null = null;
  for (const separator of ['\t', ';', ',', '|'].filter((mark) => start.includes(mark))) {
    const header = findPackHeader((await rawRows(start, separator)).map(cleanRow));
    if (header && header.row < (best?.row ?? Infinity)) best = { separator, row: header.row };
  }
  return best?.separator ?? null;
}

/** The separator of a text that is a table, or null for typed lines. */
export async function findPackSeparator(text: string): Promise<string | null> {
  const headed = await headerSeparator(text.trimStart().slice(0, 20_000));
  if (headed) return headed;
  const lines = filled(text.split('\n').map((line) => line.trim()));
  // A tab after a number or bullet is a word processor's indent.
  if (lines.some((line) => /\p{L}[^\t\p{L}]*\t/u.test(line))) return '\t';
  if (shareOf(lines, (line) => line.startsWith('|')) > 0.5) return '|';
  const isColumns = (separator: string): boolean => {
    // Typed punctuation has a space after it.
    const widths = new Set(lines.map((line) => line.split(separator).length));
    const isTyped = text.includes(`${separator} `);
    if (!isTyped && lines.length > 1 && widths.size === 1 && !widths.has(1) && !widths.has(2))
      return true;
    const numberedOrQuoted = new RegExp(`^\\d{1,5}${separator} ?\\D|^"|${separator} ?"`);
    return shareOf(lines, (line) => line.includes(separator) && numberedOrQuoted.test(line)) > 0.5;
  };
  return [';', ','].find(isColumns) ?? null;
}
