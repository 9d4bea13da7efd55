import type { Recall, Review } from './practice';

/** What each thing is worth. It earns them once, so repeating it earns nothing. */
const STARS = { word: 1, name: 1, run: 1, lesson: 1, homework: 2, pack: 3, class: 3 };

export type Feat = keyof typeof STARS;

/** A run earns its star with this many words, once for each list. */
export const WORDS_FOR_A_STAR = 5;

/** A pack of fewer words earns only their stars. */
export const SMALLEST_PACK = 3;

/** Such as `word en otter`: the feat, then the names that tell it from others of its kind. */
export const featKey = (feat: Feat, ...names: string[]): string => `${feat} ${names.join('\n')}`;

/** One name in common is enough. A pack has its id and its words, so neither an edit nor a copy earns again. */
export const hasFeat = (feats: readonly string[], feat: Feat, names: string[]): boolean =>
  feats.some(
    (key) =>
      key.startsWith(`${feat} `) &&
      key
        .slice(feat.length + 1)
        .split('\n')
        .some((name) => names.includes(name)),
  );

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
