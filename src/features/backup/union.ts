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

export const idOf = ({ id }: { id: string }): string => id;

/** Takes from `theirs` each field that `mine` has left as it is in `blank`. */
export function filledIn<T extends object>(mine: T, theirs: T, blank: T): T {
  const set = Object.entries(mine).filter(([key, value]) => value !== blank[key as keyof T]);
  return { ...theirs, ...Object.fromEntries(set) };
}
