import { memoryAfter, type NameAnswer, type Practice } from '@/engine/classmates/practice';
import type { Day } from '@/engine/day';
import { isRemembered } from '@/engine/stars';
import { practiceFormat } from '@/records/classes/practice-record';
import { changeRecords } from '@/records/document/records';
import { earnStars } from '@/records/stars/earn';
import { today } from '@/shared/browser/calendar';
import { startOfToday } from '@/shared/browser/clock';
import { review } from '@/shared/practice/scheduler';
import { reportProblem } from '@/shared/storage/trouble';

function changePractice(
  id: string,
  change: (stored: Practice) => Partial<Practice>,
): Promise<void> {
  return changeRecords(async (records) => {
    const stored = (await records.get(practiceFormat, id)) ?? { id, memories: [], goal: null };
    await records.put(practiceFormat, { ...stored, ...change(stored) });
  });
}

/** Every answer, from any game, is saved at once, so it does not matter how a game is left. */
export function recordAnswer(classId: string, answer: NameAnswer): void {
  changePractice(classId, ({ memories }) => {
    const before = memories.find(({ personId }) => personId === answer.personId);
    if (isRemembered(before, answer.recall, startOfToday())) earnStars('name', answer.personId);
    const after = memoryAfter(before, answer, review(before, answer.recall, Date.now()), today());
    return { memories: [...memories.filter((memory) => memory !== before), after] };
  }).catch(() => reportProblem('not-saving'));
}

export function setDate(classId: string, by: Day | null): Promise<void> {
  return changePractice(classId, () => ({ goal: by === null ? null : { from: today(), by } }));
}
