/** What can go wrong out of sight that the player should hear about. */
export type Problem = 'not-saving' | 'repaired' | 'newer' | 'not-sent' | 'unranked';

const listeners = new Set<(trouble: Problem) => void>();

export function onProblem(listener: (trouble: Problem) => void): void {
  listeners.add(listener);
}

export function reportProblem(trouble: Problem): void {
  for (const listener of listeners) listener(trouble);
}
