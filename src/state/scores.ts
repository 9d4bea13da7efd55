import { tidy } from '../engine/people';
import { enter, type Entry, type Score } from '../engine/ranking';
import { scoresFormat } from '../formats/scores-save';
import { createSavedStore } from './saved-store';

const store = createSavedStore(scoresFormat);

export const useScores = store.use;

/** Puts a score on its board. False if it could not be stored, and then it is not on the board. */
export function saveScore(score: Score, typedName: string): boolean {
  const name = tidy(typedName);
  const before = useScores.getState();
  const saved = store.update(({ entries }) => ({
    entries: enter(entries, { ...score, name, at: Date.now() }),
    lastName: name,
    lastBoard: score.board,
  }));
  if (!saved) store.update(() => before);
  return saved;
}

export function removeScores(unwanted: (entry: Entry) => boolean): boolean {
  return store.update((scores) => ({
    ...scores,
    entries: scores.entries.filter((entry) => !unwanted(entry)),
  }));
}
