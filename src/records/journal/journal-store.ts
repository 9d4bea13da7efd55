import { wordTurn, type HintedWord, type Turn } from '@/engine/rounds/turn';
import { isSameWord, noteRun, noteTurn } from '@/engine/words/journal';
import { wordsRun, type Run, type RunAction } from '@/engine/words/run';
import type { Move } from '@/shared/play/game-store';
import { savedStore } from '@/shared/storage/saved-store';
import { journalFormat } from './journal-save';

const store = savedStore(journalFormat);

export const useJournal = store.use;

/** Only the move that ends a turn is counted. */
export function journalTurn({
  before,
  after,
}: Pick<Move<Turn, unknown>, 'before' | 'after'>): void {
  if (wordTurn.view(before).outcome || !wordTurn.view(after).outcome) return;
  noteWord(after);
}

/** Counts a turn that has ended, and puts its word in the notebook or takes it out. */
export function noteWord(turn: Turn): void {
  store.update((journal) => noteTurn(journal, turn));
}

export function journalRun({ before, after }: Move<Run, RunAction>): void {
  journalTurn({ before: before.turn, after: after.turn });
  const { phase, score } = wordsRun.view(after);
  if (phase === 'over') store.update((journal) => noteRun(journal, { id: after.id, score }));
}

export function forgetWord(word: HintedWord): void {
  store.update((journal) => ({
    ...journal,
    notebook: journal.notebook.filter((entry) => !isSameWord(entry, word)),
  }));
}
