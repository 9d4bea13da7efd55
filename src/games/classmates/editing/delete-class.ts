import type { SchoolClass } from '@/engine/people/people';
import { isUnder } from '@/engine/ranking';
import { moveSavedTurns } from '@/records/classes/turns';
import { changeRecords } from '@/records/document/records';
import { removeScores, topScoreUnder } from '@/shared/scores/scores';
import { discardImport, importRoute } from '../import/import-drafts';
import { classGameStore } from '../play/class-game-store';

/** Also deletes its photos, practice, scores, turns and games. */
export async function deleteClass({ id, collection }: SchoolClass): Promise<void> {
  await moveSavedTurns();
  await changeRecords((document) => document.remove(id));
  removeScores(({ board }) => isUnder(board, `classmates/${id}`));
  discardImport(importRoute(id));
  classGameStore.update((save) => ({
    ...save,
    games: save.games.filter(({ classId }) => classId !== id),
    best: Math.min(save.best, topScoreUnder('classmates')),
  }));
  // If the server cannot be reached, the box expires by itself.
  if (collection)
    import('../profiles/collecting')
      .then(({ closeBox }) => closeBox(collection))
      .catch(() => undefined);
}
