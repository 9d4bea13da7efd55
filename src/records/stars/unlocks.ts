import type { Choice, Part } from '@/shared/avatars/avatar-code';

/** The stars that unlock each extra. Faces, hair and clothes are free. */
// prettier-ignore
export const UNLOCKS = {
  party: 1, duck: 3, ears: 6, sunglasses: 9, beret: 12, frog: 15, flowers: 18, pirate: 21, cat: 24,
  graduate: 27, starry: 33, wizard: 39, space: 45, dragon: 54, crown: 63,
} satisfies Partial<Record<Choice<Exclude<Part, 'skin' | 'colour' | 'shirt'>>, number>>;

export type Extra = keyof typeof UNLOCKS;

const EXTRAS = Object.keys(UNLOCKS) as Extra[];

export function starsFor(choice: string): number {
  const needed: Partial<Record<string, number>> = UNLOCKS;
  return needed[choice] ?? 0;
}

export function unlockedBy(stars: number): Extra[] {
  return EXTRAS.filter((extra) => UNLOCKS[extra] <= stars);
}

export function nextExtra(stars: number): Extra | undefined {
  return EXTRAS.find((extra) => UNLOCKS[extra] > stars);
}
