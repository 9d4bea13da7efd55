import { standingOf } from '../practice';
import { entryKey, type PackEntry } from './cards';
import { reviewsByWord, type WordReview } from './pack-study';

export interface SignLight {
  /** The share of the pack's words whose last answer was right. */
  lit: number;
  /** From 1, with no word due, to 0, with all that she has met. */
  brightness: number;
  due: number;
  /** She knows every word. */
  isLearnt: boolean;
}

/** A word that she has already tried today is not due again until tomorrow, however it went. */
export function signLight(
  entries: readonly PackEntry[],
  reviews: readonly WordReview[],
  today: { from: number; to: number },
): SignLight {
  const byWord = reviewsByWord(reviews);
  const met = entries.flatMap((entry) => byWord.get(entryKey(entry)) ?? []);
  const due = met.filter(
    ({ dueAt, reviewedAt }) => dueAt <= today.to && reviewedAt < today.from,
  ).length;
  const known = met.filter((review) => standingOf(review) === 'known').length;
  return {
    lit: met.filter(({ missed }) => !missed).length / Math.max(1, entries.length),
    brightness: 1 - due / Math.max(1, met.length),
    due,
    isLearnt: known > 0 && known === entries.length,
  };
}
