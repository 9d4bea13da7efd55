import type { Recall, Review } from './practice';

/** What each thing is worth. It earns them once, so repeating it earns nothing. */
const STARS = { word: 1, name: 1, run: 1, lesson: 1, homework: 2, pack: 3, class: 3 };

export type Feat = keyof typeof STARS;

/** A run earns its star with this many words, once for each list. */
export const WORDS_FOR_A_STAR = 5;

/** A pack of fewer words earns only their stars. */
export const SMALLEST_PACK = 3;

/** Such as `word en otter`: the feat, then what tells it from others of its kind. */
export const featKey = (feat: Feat, about: string): string => `${feat} ${about}`;

export function starsIn(feats: readonly string[]): number {
  const worth: Partial<Record<string, number>> = STARS;
  return feats.reduce((sum, key) => sum + (worth[key.slice(0, key.indexOf(' '))] ?? 0), 0);
}

/** Given with no help, when it was last seen before today. */
export const isRemembered = (
  before: Review | undefined,
  recall: Recall,
  todayFrom: number,
): boolean => recall === 'unaided' && before !== undefined && before.reviewedAt < todayFrom;

/** Four faces in five, at the first try, which guessing does not reach. */
export const knowsClass = (right: number, faces: number): boolean =>
  faces >= 4 && right >= faces * 0.8;
