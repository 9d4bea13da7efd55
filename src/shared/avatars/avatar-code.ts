import { CYAN, GREEN, ORANGE, PINK, RED, VIOLET, YELLOW } from './palette';
import { classmate, type StudentLook } from './students';
import { HATS, PETS, SHADES } from './wardrobe';

/**
 * What a player's own student is made of. A code has one base-36 digit for each part, in this
 * order, and it is the choice's place in its list. So parts and choices are only ever added last.
 */
// prettier-ignore
export const CHOICES = {
  skin: ['#ffe0c7', '#f6cfa1', '#e6b282', '#c98a58', '#a9683f', '#7d4a2d'],
  hair: ['puffs', 'spiky', 'scarf', 'cap', 'bunches', 'afro', 'bob', 'quiff', 'bun', 'curls'],
  colour: ['#3f2c40', '#54331f', '#9a5b2e', '#f2702c', '#ffd058', '#e65cb4', '#22b8a7', '#6d7cff'],
  shirt: [CYAN, GREEN, YELLOW, ORANGE, RED, PINK, VIOLET],
  glasses: ['none', 'round', 'sunglasses', 'starry'],
  hat: ['none', 'party', 'ears', 'beret', 'flowers', 'pirate', 'graduate', 'wizard', 'space', 'crown'],
  pet: ['none', 'duck', 'frog', 'cat', 'dragon'],
} as const;

export type Part = keyof typeof CHOICES;
export type Choice<P extends Part = Part> = (typeof CHOICES)[P][number];

export const PARTS = Object.keys(CHOICES) as Part[];

/** Such as `3976000`. It says nothing of the player but how their student is drawn. */
export type AvatarCode = string;

/** Any text is a code: a digit that is missing, or that this version lacks, is the first choice. */
export function placeIn(code: AvatarCode, part: Part): number {
  const place = parseInt(code.charAt(PARTS.indexOf(part)), 36);
  return place < CHOICES[part].length ? place : 0;
}

export function withChoice(code: AvatarCode, part: Part, place: number): AvatarCode {
  const at = PARTS.indexOf(part);
  const whole = code.padEnd(PARTS.length, '0');
  return whole.slice(0, at) + place.toString(36) + whole.slice(at + 1);
}

export function studentOf(code: AvatarCode): StudentLook {
  const chosen = <P extends Part>(part: P): Choice<P> =>
    CHOICES[part][placeIn(code, part)] ?? CHOICES[part][0];
  const [glasses, hat, pet] = [chosen('glasses'), chosen('hat'), chosen('pet')];
  // Each hair style is borrowed from the classmate at its place in the list.
  const { fringe, backHair, trim, earsCovered, scarf } = classmate(placeIn(code, 'hair'));
  return {
    ...{ fringe, backHair, trim, earsCovered, scarf },
    skin: chosen('skin'),
    hair: chosen('colour'),
    shirt: chosen('shirt'),
    glasses: glasses === 'round' ? '#2457d6' : undefined,
    shades: glasses === 'none' || glasses === 'round' ? undefined : SHADES[glasses],
    hat: hat === 'none' ? undefined : HATS[hat],
    pet: pet === 'none' ? undefined : PETS[pet],
  };
}
