import { newClass, newPerson, splitName, type SchoolClass } from '@/engine/people/people';

export const DEMO_ID = 'demo';

/** Plainly made up. Their portraits are drawn by `scripts/make-demo-faces.ts`. */
const NAMES = [
  'Luna Comet',
  'Theo Pixel',
  'Zoë Sparkle',
  'Iñaki Rocket',
  'Amara Nebula',
  'Kenji Turbo',
  'Priya Prism',
  'José Galaxia',
  'Maya Jellybean',
  'Omar Orbit',
  'Freya Fizz',
  'Kofi Waffles',
];

export const demoClass: SchoolClass = newClass(
  DEMO_ID,
  '',
  NAMES.map((name, index) => {
    const id = `${DEMO_ID}-${String(index + 1).padStart(2, '0')}`;
    return newPerson(id, { ...splitName(name), photoId: id });
  }),
);

/** The path of a demo portrait under the site's root, or null for anyone else's photo. */
export function demoPhotoPath(photoId: string): string | null {
  const number = /^demo-(\d\d)$/.exec(photoId)?.[1];
  return number ? `demo-class/${number}.svg` : null;
}
