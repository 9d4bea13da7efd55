import { groupBy } from './collections';

/** The part of the items, from 0 to 1, that pass a test. */
export function shareOf<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** The first item of the largest group. Of equal groups, it is the one that came first. */
export function commonest<T>(
  items: readonly T[],
  keyOf: (item: T) => unknown = (item) => item,
): T | undefined {
  return [...groupBy(items, keyOf).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}
