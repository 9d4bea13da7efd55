import type { SchoolClass } from '@/engine/people/people';
import { isUnder } from '@/engine/ranking';
import { classFormat } from '@/records/classes/class-record';
import { dropUnusedPhotos } from '@/records/classes/classes';
import { removeScores, topScoreUnder } from '@/shared/scores/scores';
import { changeRecords } from '@/shared/storage/records';
import { forgetTurns } from '../ask/turns';
import { discardImport, importRoute } from '../import/import-drafts';
import { classGameStore } from '../play/class-game-store';
import { practiceFormat } from '../practice/practice-record';

/** Also deletes its photos, practice, scores, turns and games. */
export async function deleteClass(schoolClass: SchoolClass): Promise<void> {
  const { id } = schoolClass;
  await changeRecords(async (records) => {
    const stored = await records.get(classFormat, id);
    await records.remove(classFormat, id);
    await dropUnusedPhotos(records, stored ?? schoolClass);
    await records.remove(practiceFormat, id);
  });
  removeScores(({ board }) => isUnder(board, `classmates/${id}`));
  forgetTurns(id);
  discardImport(importRoute(id));
  classGameStore.update((save) => ({
    ...save,
    games: save.games.filter(({ classId }) => classId !== id),
    best: Math.min(save.best, topScoreUnder('classmates')),
  }));
}
