import { useMemo } from 'react';
import type { Recall } from '@/engine/practice';
import type { WordReview } from '@/engine/study/pack-study';
import { changeRecords } from '@/records/document/records';
import { useRecord } from '@/records/document/use-records';
import { currentPupil, useCurrentPupil } from '@/records/pupils/current-pupil';
import { review } from '@/shared/practice/scheduler';
import { progressFormat, reviewsOf } from './progress-record';

/** Those of the child who is playing. */
export function useReviews(packId: string): WordReview[] {
  const [progress, pupil] = [useRecord(progressFormat, packId), useCurrentPupil()];
  return useMemo(() => reviewsOf(progress, pupil), [progress, pupil]);
}

/** Moves a word's schedule. Gives the word's review as it was, and all of hers as they now are. */
export function recordRecall(
  packId: string,
  word: string,
  recall: Recall,
  now: number,
): Promise<{ before?: WordReview; reviews: WordReview[] }> {
  const pupil = currentPupil();
  return changeRecords(async (records) => {
    const stored = await records.get(progressFormat, packId);
    const before = reviewsOf(stored, pupil).find((one) => one.word === word);
    const others = stored?.reviews.filter((one) => one.word !== word || one.by !== pupil?.id) ?? [];
    const after = { word, ...(pupil && { by: pupil.id }), ...review(before, recall, now) };
    const progress = { id: packId, reviews: [...others, after] };
    await records.put(progressFormat, progress);
    return { before, reviews: reviewsOf(progress, pupil) };
  });
}
