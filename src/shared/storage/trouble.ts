/** What can go wrong out of sight that the player should hear about. */
export type Trouble = 'not-saving' | 'repaired' | 'newer' | 'not-sent' | 'unranked';

const listeners = new Set<(trouble: Trouble) => void>();

export function onTrouble(listener: (trouble: Trouble) => void): void {
  listeners.add(listener);
}

export function reportTrouble(trouble: Trouble): void {
  for (const listener of listeners) listener(trouble);
}
