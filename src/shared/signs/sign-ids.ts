import { pick, seedOf } from '@/engine/random';

/** Users store these, so none may be renamed or removed. */
// prettier-ignore
export const SIGN_IDS = [
  'fox', 'cat', 'panda', 'lion', 'rabbit', 'frog', 'elephant', 'unicorn', 'dinosaur',
  'whale', 'shark', 'octopus', 'turtle', 'penguin', 'butterfly', 'bee', 'snail', 'crab',
  'rocket', 'planet', 'saucer', 'robot', 'skateboard', 'bicycle', 'car', 'sailboat', 'balloon',
  'guitar', 'headphones', 'gamepad', 'football', 'ice-cream', 'strawberry', 'cactus', 'crown', 'castle',
] as const;

export type SignId = (typeof SIGN_IDS)[number];

/** Signs drawn later stay out of the draw, or every pack's first sign would change. */
const FIRST_SIGNS = SIGN_IDS.slice(0, 36);

/** The sign that a pack has until the child chooses one. It is the same on every device. */
export function firstSignFor(packId: string): SignId {
  return pick(FIRST_SIGNS, seedOf(packId))[0] ?? 'rocket';
}
