/** Like `groupBy`, for items with several keys. Each is listed once under each of its keys. */
export function indexBy<T, K>(items: readonly T[], keysOf: (item: T) => K[]): Map<K, T[]> {
  const index = new Map<K, T[]>();
  for (const item of items)
    for (const key of new Set(keysOf(item)))
      if (!index.get(key)?.push(item)) index.set(key, [item]);
  return index;
}
