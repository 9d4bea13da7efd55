import { randomBelow, type Seed } from '@/engine/random';
import type { Mark } from '@/records/results/marks';

let seed: Seed = 1;
function chance(limit: number): number {
  const [number, next] = randomBelow(limit, seed);
  seed = next;
  return number;
}

export const madeUp = (): string =>
  [0, 1, 2].map(() => 'bdfklmnprstv'.charAt(chance(12)) + 'aeiou'.charAt(chance(5))).join('');
export const madeUpName = (): string => madeUp().replace(/./, (first) => first.toUpperCase());

/** Three in ten are missed. */
export function markFor(word: string): Mark {
  const roll = chance(10);
  if (roll < 7) return { grade: 'first', wrong: [] };
  const slip = (): string => word.replace(word.charAt(chance(6)), 'h');
  return roll < 9
    ? { grade: 'later', wrong: [slip()] }
    : { grade: 'not-yet', wrong: [slip(), slip()] };
}
