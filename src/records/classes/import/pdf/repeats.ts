import type { RosterEntry, Picture } from './page';

/** One picture under several names is a placeholder, and several times under none a logo. */
export function withoutRepeats<P extends Picture>(entries: RosterEntry<P>[]): RosterEntry<P>[] {
  const uses = new Map<string, { count: number; names: Set<string>; kept?: RosterEntry<P> }>();
  for (const entry of entries) {
    if (!entry.picture) continue;
    const use = uses.get(entry.picture.look) ?? { count: 0, names: new Set() };
    uses.set(entry.picture.look, use);
    use.count++;
    if (entry.name === null) continue;
    use.names.add(entry.name);
    use.kept ??= entry;
  }
  return entries.flatMap((entry) => {
    const use = entry.picture && uses.get(entry.picture.look);
    if (!use) return entry;
    if (entry.picture?.blank || use.names.size > 1) {
      return entry.name === null ? [] : { ...entry, picture: null };
    }
    return use.count === 1 || use.kept === entry ? entry : [];
  });
}
