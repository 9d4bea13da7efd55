/** In points, from the top left of the page as it is shown. */
export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const right = (box: Rect): number => box.x + box.width;
export const bottom = (box: Rect): number => box.y + box.height;
export const centre = (box: Rect): number => box.x + box.width / 2;
export const middle = (box: Rect): number => box.y + box.height / 2;
export const overlapX = (a: Rect, b: Rect): number =>
  Math.min(right(a), right(b)) - Math.max(a.x, b.x);
export const overlapY = (a: Rect, b: Rect): number =>
  Math.min(bottom(a), bottom(b)) - Math.max(a.y, b.y);
export const near = (a: number, b: number, share: number): boolean =>
  Math.abs(a - b) <= share * Math.max(a, b);
export const sameRow = (a: Rect, b: Rect): boolean =>
  overlapY(a, b) > Math.min(a.height, b.height) / 2;

export function around(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  const [width, height] = [Math.max(right(a), right(b)) - x, Math.max(bottom(a), bottom(b)) - y];
  return { x, y, width, height };
}

export function within(a: Rect, b: Rect): Rect {
  const [width, height] = [Math.max(0, overlapX(a, b)), Math.max(0, overlapY(a, b))];
  return { x: Math.max(a.x, b.x), y: Math.max(a.y, b.y), width, height };
}

/** Row by row, and from left to right. */
export function inReadingOrder<T>(items: T[], boxOf: (item: T) => Rect): T[] {
  const rows: { end: number; items: T[] }[] = [];
  for (const item of [...items].sort((a, b) => boxOf(a).y - boxOf(b).y)) {
    const row = rows.at(-1);
    if (row && middle(boxOf(item)) < row.end) {
      row.items.push(item);
      row.end = Math.max(row.end, bottom(boxOf(item)));
    } else rows.push({ end: bottom(boxOf(item)), items: [item] });
  }
  return rows.flatMap((row) => row.items.sort((a, b) => boxOf(a).x - boxOf(b).x));
}
