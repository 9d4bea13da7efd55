import { cleanRow, filledCells, wordCount } from '@/shared/tables/cells';
import { SPACES } from '@/shared/tables/find-separator';
import { rawRows } from '@/shared/tables/split-rows';
import { findHeader } from './header';
import { isMostly, scriptOf, type NumberedLine } from './row';
import { DASH } from './typed-lines';
import { isLinkWord } from './vocabulary';

/** A mark that words and sentences have no use for, with text on both sides. */
const ODD_MARK =
  /[^\s#*]\s?(::|--|([^\p{L}\p{M}\p{N}\p{ExtPict}\p{Cf}\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Sk}\p{Sc}\s"'.,!?¿¡&+×%°:、，،。-])\2*)\s?\S/u;

/** Any one mark that stands once on every line, a title apart. */
function markOnEveryLine(lines: string[]): string | undefined {
  const last = lines.at(-1) ?? '';
  const mark = last.includes(';')
    ? ';'
    : (ODD_MARK.exec(last) ?? /\p{L}([$%&+^])\p{L}/u.exec(last))?.[1];
  if (!mark || lines.length < (mark === '/' ? 3 : 2)) return;
  // The slash of `km/h` and `bueno/a` parts nothing, nor does a mark that comes after a dash.
  const isPair = (line: string): boolean => {
    const parts = line.split(mark);
    const isDashed = DASH.test(line.slice(0, line.indexOf(mark) + 2).replace('::', ''));
    return parts.length === 2 && !isDashed && parts.every((one) => one[mark === '/' ? 2 : 0]);
  };
  return lines.slice(lines.length > 2 && !lines[0]?.includes(mark) ? 1 : 0).every(isPair)
    ? mark
    : undefined;
}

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
export async function findPackSeparator(
  all: NumberedLine[],
  hasHeader = false,
): Promise<string | null> {
  const text = all.map((one) => one.text).join('\n');
  const headed = await headerSeparator(text.trimStart().slice(0, 20_000));
  if (headed) return headed;
  const lines = filledCells(text.split('\n', 2000).map((line) => line.slice(0, 2000).trim()));
  // A tab after a number or bullet is a word processor's indent.
  const hasTabs = /\p{L}[^\t\n\p{L}]*\t[^\S\n]{0,50}\S/u.test(text);
  // One tab alone may have been pasted into a cell of a table that another mark parts.
  const isTabAlone = lines.length > 2 && text.indexOf('\t') === text.lastIndexOf('\t');
  if (hasTabs && !isTabAlone) return '\t';
  if (isMostly(lines, (line) => line.startsWith('|'))) return '|';
  const isColumns = (separator: string): boolean => {
    if (hasHeader && lines[0]?.includes(separator) && !DASH.test(lines[0])) return true;
    const widths = lines.map((line) => line.split(separator).length).filter((width) => width > 1);
    // Typed punctuation has a space after it.
    const isGlossed = isMostly(
      lines,
      (line) => scriptOf(line) < 2 && scriptOf(line.split(separator).at(-1)) === 2,
    );
    const isEven = (isGlossed || !text.includes(`${separator} `)) && new Set(widths).size === 1;
    if (isEven && widths.length > Math.max(1, lines.length / 2) && !widths.includes(2)) return true;
    const numberedOrQuoted = new RegExp(
      `^\\d{1,5}[${separator}] ?\\D|^"|[${separator}] ?"|\\D[${separator}]\\d{1,3}$`,
    );
    return isMostly(lines, (line) => line.includes(separator) && numberedOrQuoted.test(line));
  };
  const spaced = lines.filter((line) => /[\p{L}\p{M})] {2,}[^\s(]/u.test(line));
  const isSpaced = spaced.length * 2 >= lines.length && !spaced.some((line) => DASH.test(line));
  const isPlain = (word: string): boolean => /^\p{Ll}{3,}$/u.test(word) && !isLinkWord(word);
  const isGrid =
    isMostly(lines, (line) => wordCount(line) > 3) && lines.join(' ').split(' ').every(isPlain);
  const spaces = isSpaced ? SPACES : isGrid ? ' ' : null;
  return markOnEveryLine(lines) ?? [';', '|', ','].find(isColumns) ?? (hasTabs ? '\t' : spaces);
}
