import type { Recall } from '@/engine/practice';
import type { WordReview } from '@/engine/study/pack-study';
import { changeRecords } from '@/records/document/records';
import { useRecord } from '@/records/document/use-records';
import { review } from '@/shared/practice/scheduler';
import { reportProblem } from '@/shared/storage/trouble';
import { progressFormat } from './progress-record';

const NONE: WordReview[] = [];

export function useReviews(packId: string): WordReview[] {
  return useRecord(progressFormat, packId)?.reviews ?? NONE;
}

/** Every answer, in any way to play, moves its word's schedule. */
export async function recordRecall(
  packId: string,
  word: string,
  recall: Recall,
  now: number,
): Promise<void> {
  try {
    await changeRecords(async (records) => {
      const reviews = (await records.get(progressFormat, packId))?.reviews ?? [];
      const before = reviews.find((one) => one.word === word);
      const others = reviews.filter((one) => one !== before);
      await records.put(progressFormat, {
        id: packId,
        reviews: [...others, { word, ...review(before, recall, now) }],
      });
    });
  } catch {
    reportProblem('not-saving');
  }
}
