export function byId<T extends { id: string }>(items: readonly T[]): Map<string, T> {
  return new Map(items.map((item) => [item.id, item]));
}

/** In the order in which the keys first appear. `Map.groupBy` is too new for Node 20. */
export function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** The first list, then what only the second has. `join` settles an item that is in both. */
export function union<T>(
  mine: readonly T[],
  theirs: readonly T[],
  keyOf: (item: T) => unknown,
  join: (mine: T, theirs: T) => T = (own) => own,
): T[] {
  const others = new Map(theirs.map((item) => [keyOf(item), item]));
  const known = new Set(mine.map(keyOf));
  const joined = mine.map((item) => {
    const other = others.get(keyOf(item));
    return other === undefined ? item : join(item, other);
  });
  return [...joined, ...theirs.filter((item) => !known.has(keyOf(item)))];
}

/** `Array.prototype.with`, which the oldest browsers lack. */
export function replacedAt<T>(items: readonly T[], index: number, item: T): T[] {
  return items.map((old, at) => (at === index ? item : old));
}

/** `Array.prototype.findLastIndex`, which the oldest browsers lack. */
export function lastIndexWhere<T>(
  items: readonly T[],
  test: (item: T, at: number) => unknown,
): number {
  return items.map((item, at) => Boolean(test(item, at))).lastIndexOf(true);
}

/** Works it out once for each object, which must therefore never change. */
export function memoizeByObject<K extends object, V>(work: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as V;
  };
}

/** The last `most` items, and any earlier one that must not be lost. */
export function keepLast<T>(
  items: readonly T[],
  most: number,
  mustStay: (item: T) => boolean,
): T[] {
  return items.filter((item, at) => at >= items.length - most || mustStay(item));
}

/** The first of the items with each key. */
export function distinct<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

/** In runs of `size`, of which the last may be shorter. */
export function inBatches<T>(items: readonly T[], size: number): T[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, at) => items.slice(at * size, (at + 1) * size));
}
