export const idOf = ({ id }: { id: string }): string => id;

/** Takes from `theirs` each field that `mine` has left as it is in `blank`. */
export function filledIn<T extends object>(mine: T, theirs: T, blank: T): T {
  const set = Object.entries(mine).filter(([key, value]) => value !== blank[key as keyof T]);
  return { ...theirs, ...Object.fromEntries(set) };
}
