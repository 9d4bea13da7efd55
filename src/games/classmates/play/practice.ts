import { recallOf, type Memory } from '../../../engine/classmates/practice';
import type { Question } from '../../../engine/classmates/questions';
import { review } from '../../../shared/practice/scheduler';
import { changeRecords } from '../../../shared/storage/records';
import { reportTrouble } from '../../../shared/storage/trouble';
import { useRecords } from '../../../shared/storage/use-records';
import { practiceFormat } from './practice-record';

const NONE: Memory[] = [];

export function useMemories(classId: string): Memory[] {
  return useRecords(practiceFormat).find(({ id }) => id === classId)?.memories ?? NONE;
}

/** Every answered question, from any game, moves its person's schedule. */
export async function recordAnswer(classId: string, question: Question): Promise<void> {
  try {
    await changeRecords(async (records) => {
      const memories = (await records.get(practiceFormat, classId))?.memories ?? [];
      const before = memories.find(({ personId }) => personId === question.personId);
      const others = memories.filter((memory) => memory !== before);
      const after = {
        personId: question.personId,
        ...review(before, recallOf(question), Date.now()),
      };
      await records.put(practiceFormat, { id: classId, memories: [...others, after] });
    });
  } catch {
    reportTrouble('not-saving');
  }
}
