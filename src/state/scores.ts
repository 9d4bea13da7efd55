import { tidy } from '../engine/people';
import { enter, type Entry, type Score } from '../engine/ranking';
import { scoresFormat } from '../formats/scores-save';
import { savedStore } from './saved-store';

const store = savedStore(scoresFormat);

export const useScores = store.use;

/** Puts a score on its board. False if it could not be stored, and then it is not on the board. */
export function saveScore(score: Score, typedName: string): boolean {
  const name = tidy(typedName);
  return store.commit(({ entries }) => ({
    // A name that the shared board refused is typed again, and is changed here too.
    entries: enter(
      entries.filter(({ id }) => id !== score.id),
      { ...score, name, at: Date.now() },
    ),
    lastName: name,
    lastBoard: score.board,
  }));
}

export function removeScores(unwanted: (entry: Entry) => boolean): boolean {
  return store.commit((scores) => ({
    ...scores,
    entries: scores.entries.filter((entry) => !unwanted(entry)),
  }));
}
