import * as hangman from '../engine/hangman';
import { isSameWord, noteRun, noteTurn } from '../engine/journal';
import { phaseOf, totalsOf, type Run, type Secret, type Turn } from '../engine/words-run';
import { journalFormat } from '../formats/journal-save';
import { savedStore } from './saved-store';

const store = savedStore(journalFormat);

export const useJournal = store.use;

const hasEnded = ({ round }: Turn): boolean => hangman.view(round).outcome !== null;

/** Call with the turn before and after a move. Only the move that ends it is counted. */
export function journalTurn(before: Turn, after: Turn): void {
  if (hasEnded(after) && !hasEnded(before)) store.update((journal) => noteTurn(journal, after));
}

export function journalRun(before: Run, after: Run): void {
  journalTurn(before.turn, after.turn);
  if (phaseOf(after) !== 'over' || phaseOf(before) === 'over') return;
  store.update((journal) => noteRun(journal, { id: after.id, score: totalsOf(after).score }));
}

export function forgetWord(word: Secret): void {
  store.update((journal) => ({
    ...journal,
    notebook: journal.notebook.filter((entry) => !isSameWord(entry, word)),
  }));
}
