import { cleanRow } from './cells';
import { SPACES } from './find-separator';

/** Never in a text that gets this far, so splitting at it leaves each line whole. */
const NO_SEPARATOR = '\x1F';
const MARKDOWN_RULE = /^(?=.*-{3})[-|:+ ]{3,500}$/;

async function splitQuoted(text: string, delimiter: string): Promise<string[][]> {
  const { default: papa } = await import('papaparse');
  const parse = (part: string): string[][] | null => {
    const { data, errors } = papa.parse<string[]>(part, { delimiter, newline: '\n' });
    return errors.length === 0 ? data : null;
  };
  // A quote opens a cell only as its first character, but people type a space before it.
  const closed = text
    .replace(/(.) "(?!")/g, (found, before: string) =>
      before === delimiter ? `${before}"` : found,
    )
    .replace(/" $/, '"');
  const rows = (closed === text ? null : parse(closed)) ?? parse(text);
  // One stray quote would swallow all the lines after it, so then each line stands alone.
  if (!rows) {
    return text
      .split('\n')
      .map((line) => (line.includes('"') && parse(line)?.[0]) || line.split(delimiter));
  }
  return rows.flatMap((row) => {
    const breaks = row.join('').split('\n').length - 1;
    return [row, ...Array.from({ length: breaks }, () => [])];
  });
}

/** Splits text into cells as they were written. A cell of several lines is followed by blanks. */
export async function rawRows(text: string, separator: string | null): Promise<string[][]> {
  const delimiter = separator ?? NO_SEPARATOR;
  if (separator === SPACES) return text.split('\n').map((line) => line.trim().split(/ {2,}/));
  const plain =
    separator === '|'
      ? text.replace(/^.+$/gm, (line) => (MARKDOWN_RULE.test(line) ? '' : line.replace(/^\|/, '')))
      : text;
  if (plain.includes('"')) return splitQuoted(plain, delimiter);
  return plain.split('\n').map((line) => line.split(delimiter));
}

/** Rejoins `Castro, Luis` where, for want of quotes, it made a row wider than the header. */
function rejoinSplitNames(rows: string[][]): string[][] {
  let width = 0;
  return rows.map((row) => {
    const isLoose = (cell: string, at: number): boolean => at > 0 && /^ +\S/.test(cell);
    const loose = row.filter(isLoose).length;
    // A title padded with commas says nothing of the header's width.
    if (loose === 0 && row.length > 1 && row.every(Boolean)) width = row.length;
    if (loose === 0 || row.length - loose !== width) return row;
    const rejoined: string[] = [];
    row.forEach((cell, at) =>
      rejoined.push(isLoose(cell, at) ? `${rejoined.pop()},${cell}` : cell),
    );
    return rejoined;
  });
}

export async function splitRows(text: string, separator: string | null): Promise<string[][]> {
  const raw = await rawRows(text.trimEnd(), separator);
  return (separator === ',' ? rejoinSplitNames(raw) : raw).map(cleanRow);
}
