import { tidy } from '../../engine/letters';
import { byScore, enter, isUnder, type Score } from '../../engine/ranking';
import { savedStore } from '../storage/saved-store';
import { scoresFormat, type UnsavedScore } from './scores-save';

const store = savedStore(scoresFormat);

export const useScores = store.use;

/** Puts a score on its board. False if it could not be stored, and then it is not on the board. */
export function saveScore(score: Score, typedName: string): boolean {
  const name = tidy(typedName);
  return store.commit(({ entries, unsaved }) => ({
    // A name that the shared board refused is typed again, and is changed here too.
    entries: enter(
      entries.filter(({ id }) => id !== score.id),
      { ...score, name, at: Date.now() },
    ),
    unsaved: unsaved.filter((one) => one.score.id !== score.id),
    lastName: name,
    lastBoard: score.board,
  }));
}

export function removeScores(unwanted: (score: Score) => boolean): boolean {
  return store.commit((scores) => ({
    ...scores,
    entries: scores.entries.filter((entry) => !unwanted(entry)),
    unsaved: scores.unsaved.filter(({ score }) => !unwanted(score)),
  }));
}

/** Keeps the best of each board, and of its ranked games, to be offered again. */
export function keepUnsaved(offered: UnsavedScore): void {
  const isRival = ({ score, ranked }: UnsavedScore): boolean =>
    score.board === offered.score.board && !ranked === !offered.ranked;
  store.update((scores) =>
    scores.unsaved.some((one) => isRival(one) && byScore(one.score, offered.score) <= 0)
      ? scores
      : { ...scores, unsaved: [...scores.unsaved.filter((one) => !isRival(one)), offered] },
  );
}

export function topScoreUnder(path: string): number {
  const { entries, unsaved } = store.latest();
  const all = [...entries, ...unsaved.map(({ score }) => score)];
  return Math.max(
    0,
    ...all.filter(({ board }) => isUnder(board, path)).map(({ points }) => points),
  );
}
