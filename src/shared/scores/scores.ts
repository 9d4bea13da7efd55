import { tidy } from '@/engine/letters';
import { byScore, withEntry, isUnder, qualifies, type Score } from '@/engine/ranking';
import { savedStore } from '@/shared/storage/saved-store';
import { scoresFormat, type UnsavedScore } from './scores-save';

const store = savedStore(scoresFormat);

export const useScores = store.use;

/** Far more than there can be finished games on one device. */
const REMOVALS_KEPT = 1000;

/** Puts a score on its board. False if it could not be stored, and then it is not on the board. */
export function saveScore(score: Score, typedName: string): boolean {
  const name = tidy(typedName);
  return store.commit((scores) => ({
    ...scores,
    // A name that the shared board refused is typed again, and is changed here too.
    entries: withEntry(
      scores.entries.filter((entry) => entry.id !== score.id || byScore(entry, score) !== 0),
      { ...score, name, at: Date.now() },
    ),
    unsaved: scores.unsaved.filter((one) => one.score.id !== score.id),
    lastName: name,
    lastBoard: score.board,
  }));
}

export function removeScores(unwanted: (score: Score) => boolean): boolean {
  return store.commit((scores) => {
    const all = [...scores.entries, ...scores.unsaved.map(({ score }) => score)];
    return {
      ...scores,
      entries: scores.entries.filter((entry) => !unwanted(entry)),
      unsaved: scores.unsaved.filter(({ score }) => !unwanted(score)),
      removed: [...scores.removed, ...all.filter(unwanted).map(({ id }) => id)].slice(
        -REMOVALS_KEPT,
      ),
    };
  });
}

/** The name is no longer offered for the next score, either. */
export function removeScoresNamed(isMeant: (name: string, board: string) => boolean): void {
  const { entries, lastName, lastBoard } = store.latest();
  const ids = entries.filter(({ name, board }) => isMeant(name, board)).map(({ id }) => id);
  if (ids.length > 0) removeScores(({ id }) => ids.includes(id));
  if (isMeant(lastName, lastBoard ?? '')) store.update((scores) => ({ ...scores, lastName: '' }));
}

/** Keeps a score to be offered again, until it no longer qualifies for any board. */
export function keepUnsaved(offered: UnsavedScore): void {
  store.update((scores) => {
    const all = [...scores.unsaved.filter(({ score }) => score.id !== offered.score.id), offered];
    const unsaved = all.filter(({ score, ranked }) => ranked ?? qualifies(scores.entries, score));
    return { ...scores, unsaved };
  });
}

export function topScoreUnder(path: string): number {
  const { entries, unsaved } = store.latest();
  const all = [...entries, ...unsaved.map(({ score }) => score)];
  return Math.max(
    0,
    ...all.filter(({ board }) => isUnder(board, path)).map(({ points }) => points),
  );
}
