import { boardId, isUnder, type Score } from '@/engine/ranking';
import { classGamesFormat } from '@/games/classmates/play/class-games-save';
import { wordsFormat } from '@/games/words/run/words-save';
import { allOwners } from '@/records/pupils/pupils';
import { secondTermFormat } from '@/records/wake-up/second-term-save';
import type { TermSave } from '@/records/wake-up/term-save';
import { wakeUpFormat } from '@/records/wake-up/wake-up-save';
import { removeScores, topScoreUnder, useScores } from '@/shared/scores/scores';
import { changeSave } from '@/shared/storage/owned-saves';

/** Whether a best score, which stands for all the boards under a path, is among what was removed. */
type IsGone = (path: string, best: number) => boolean;

/** A best that was removed falls to the highest score that is left. Stars stay. */
function remove(unwanted: (score: Score) => boolean, isGone: IsGone): void {
  if (!removeScores(unwanted)) throw new Error('The scores could not be written');
  const lowered = (path: string, best: number): number =>
    isGone(path, best) ? Math.min(best, topScoreUnder(path)) : best;
  const withLoweredBests = <Save extends TermSave>(save: Save): Save => ({
    ...save,
    bests: save.bests.map((best) => ({
      ...best,
      result: lowered(boardId.wakeUp(best.levelId), best.result),
    })),
  });
  for (const owner of allOwners()) {
    changeSave(wordsFormat, owner, (save) => ({ ...save, best: lowered('words', save.best) }));
    changeSave(classGamesFormat, owner, (save) => ({
      ...save,
      best: lowered('classmates', save.best),
    }));
    changeSave(wakeUpFormat, owner, withLoweredBests);
    changeSave(secondTermFormat, owner, withLoweredBests);
  }
}

export function removeEntry(id: string): void {
  const entry = useScores.getState().entries.find((one) => one.id === id);
  remove(
    (score) => score.id === id,
    (path, best) => entry !== undefined && isUnder(entry.board, path) && entry.points >= best,
  );
}

/** Null clears every board. */
export function clearBoard(board: string | null): void {
  remove(
    (score) => board === null || score.board === board,
    (path) => board === null || isUnder(board, path),
  );
}
