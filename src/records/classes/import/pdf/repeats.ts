import { groupBy } from '@/engine/collections';
import type { RosterEntry, Picture } from './page';

/** One picture under several names is a placeholder, and several times under none a logo. */
export function withoutRepeats<P extends Picture>(entries: RosterEntry<P>[]): RosterEntry<P>[] {
  const byLook = groupBy(entries, ({ picture }) => picture?.look);
  return entries.flatMap((entry) => {
    if (!entry.picture) return entry;
    const alike = byLook.get(entry.picture.look) ?? [];
    const named = alike.filter(({ name }) => name !== null);
    if (entry.picture.blank || named.some(({ name }) => name !== named[0]?.name))
      return entry.name === null ? [] : { ...entry, picture: null };
    return alike.length === 1 || named[0] === entry ? entry : [];
  });
}
