/** In points, from the top left of the page as it is shown. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Its height is its font size. */
export interface Text extends Box {
  text: string;
  font: string;
}

export interface Picture extends Box {
  /** The same for pictures that look the same. */
  look: string;
  blank: boolean;
}

export interface Page<P extends Picture = Picture> {
  width: number;
  height: number;
  texts: Text[];
  pictures: P[];
}

/** A line of text, with the name that it could be, or ''. */
export interface Line extends Text {
  name: string;
  /** Set on a line that cannot start a name, though it may finish one. */
  decoy?: boolean;
}

export interface Sheet<P extends Box = Box> {
  height: number;
  lines: Line[];
  pictures: P[];
}

/** A person, or a picture of one whose name is not known. */
export interface Entry<P> {
  name: string | null;
  caption: string[];
  picture: P | null;
}

export const right = (box: Box): number => box.x + box.width;
export const bottom = (box: Box): number => box.y + box.height;
export const centre = (box: Box): number => box.x + box.width / 2;
export const middle = (box: Box): number => box.y + box.height / 2;
export const overlapX = (a: Box, b: Box): number =>
  Math.min(right(a), right(b)) - Math.max(a.x, b.x);
export const overlapY = (a: Box, b: Box): number =>
  Math.min(bottom(a), bottom(b)) - Math.max(a.y, b.y);
export const near = (a: number, b: number, share: number): boolean =>
  Math.abs(a - b) <= share * Math.max(a, b);
export const sameRow = (a: Box, b: Box): boolean =>
  overlapY(a, b) > Math.min(a.height, b.height) / 2;
export const sameStyle = (a: Text, b: Text): boolean =>
  a.font === b.font && near(a.height, b.height, 0.04);

export function around(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [width, height] = [Math.max(right(a), right(b)) - x, Math.max(bottom(a), bottom(b)) - y];
  return { x, y, width, height };
}

export function within(a: Box, b: Box): Box {
  const [width, height] = [Math.max(0, overlapX(a, b)), Math.max(0, overlapY(a, b))];
  return { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y), width, height };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** Row by row, and from left to right. */
export function inReadingOrder<T>(items: T[], boxOf: (item: T) => Box): T[] {
  const rows: { end: number; items: T[] }[] = [];
  for (const item of items.toSorted((a, b) => boxOf(a).y - boxOf(b).y)) {
    const row = rows.at(-1);
    if (row && middle(boxOf(item)) < row.end) {
      row.items.push(item);
      row.end = Math.max(row.end, bottom(boxOf(item)));
    } else rows.push({ end: bottom(boxOf(item)), items: [item] });
  }
  return rows.flatMap((row) => row.items.sort((a, b) => boxOf(a).x - boxOf(b).x));
}

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** A PDF breaks a line wherever the font changes, and sometimes after each word. */
export function joinRuns(runs: Text[]): Text[] {
  const lines: Text[] = [];
  for (const run of runs.filter(({ text }) => text.trim() !== '')) {
    const line = lines.at(-1);
    const gap = line && sameRow(line, run) ? -overlapX(line, run) / run.height : Infinity;
    if (!line || gap > 0.5) lines.push(run);
    // Bold is sometimes faked by printing twice.
    else if (gap > -0.5 || !line.text.endsWith(run.text)) {
      const backwards = RIGHT_TO_LEFT.test(line.text) && RIGHT_TO_LEFT.test(run.text);
      const parts = backwards && run.x > line.x ? [run, line] : [line, run];
      const text = parts.map((part) => part.text).join(gap > 0.15 ? ' ' : '');
      const main = run.text.length > line.text.length ? run : line;
      const { x, width } = around(line, run);
      lines[lines.length - 1] = { ...main, x, width, text };
    }
  }
  return lines;
}
