import { wordTurn, type Turn } from '@/engine/rounds/turn';
import { WORDS_FOR_A_STAR } from '@/engine/stars';
import { noteRun, noteTurn } from '@/engine/words/journal';
import { wordsRun, type Run, type RunAction } from '@/engine/words/run';
import { earnStars } from '@/records/stars/earn';
import type { Move } from '@/shared/play/game-store';
import { savedStore } from '@/shared/storage/saved-store';
import { reportProblem } from '@/shared/storage/trouble';
import { journalFormat } from './journal-save';

export const journalStore = savedStore(journalFormat);

export const useJournal = journalStore.use;

/** Only the move that ends a turn is counted. */
export function journalTurn({ before, after, now }: Omit<Move<Turn, unknown>, 'action'>): void {
  if (wordTurn.view(before).outcome || !wordTurn.view(after).outcome) return;
  journalStore.update((journal) => noteTurn(journal, after));
  // The game's own words have no schedule, so a first word never waits for the code that keeps one.
  if (after.dealt.packId ?? after.dealt.category === 'notebook')
    import('./answers').then(
      ({ scheduleTurn }) => scheduleTurn(after, now),
      () => reportProblem('not-saving'),
    );
}

export function journalRun({ before, after, now }: Move<Run, RunAction>): void {
  journalTurn({ before: before.turn, after: after.turn, now });
  const { phase, score, solved } = wordsRun.view(after);
  const { language, category, level } = after.turn.dealt;
  if (solved === WORDS_FOR_A_STAR && wordsRun.view(before).solved < solved)
    earnStars('run', [language, category, level].join());
  if (phase === 'over') journalStore.update((journal) => noteRun(journal, { id: after.id, score }));
}
