import { MAX_RANKED_WORDS, type WordLog } from '@/engine/words/ranked';
import { isUnderWay, wordsRun, type Run, type RunAction } from '@/engine/words/run';
import { journalRun } from '@/records/journal/journal-store';
import { gameStore } from '@/shared/play/game-store';
import { withMoveLogged } from '@/shared/scores/ranked-play';
import { wordsFormat } from './words-save';

/** There is one run at a time. */
export const RUN = 'run';

export const wordsStore = gameStore({
  game: wordsRun,
  format: wordsFormat,
  gamesIn: ({ run }) => (run ? [run] : []),
  withGames: (save, [run = null]) => ({
    ...save,
    run,
    lastWord: run?.turn.dealt.word ?? save.lastWord,
  }),
  keyOf: () => RUN,
  clock: {
    elapsedMs: (run) => (wordsRun.view(run).phase === 'guessing' ? run.turn.round.elapsedMs : null),
    tick: (at): RunAction => ({ type: 'tick', at }),
  },
  record: (save, { after, now }) => ({
    ...save,
    best: Math.max(save.best, wordsRun.view(after).score),
    sitting: withMoveLogged(save.sitting, now, (log) => withWord(log, after)),
  }),
  onMove: journalRun,
});

/** Brings the log's entry for the present word up to date with its round. */
function withWord(log: WordLog[], { banked, turn: { round } }: Run): WordLog[] {
  const known = log[banked.solved]?.guesses ?? [];
  const guesses = round.guesses.map(
    (letter, at): WordLog['guesses'][number] => known[at] ?? [letter, round.elapsedMs],
  );
  return [...log.slice(0, banked.solved), { guesses, endedAtMs: round.elapsedMs }];
}

export function guessLetter(letter: string): void {
  wordsStore.dispatch(RUN, { type: 'guess', letter, at: wordsStore.playTime() });
  const { run, sitting } = wordsStore.use.getState();
  if (sitting && run && wordsRun.view(run).solved >= MAX_RANKED_WORDS)
    wordsStore.dispatch(RUN, { type: 'retire' });
}

/** Takes the score, even in the middle of a word. */
export function endRun(): void {
  wordsStore.resume(RUN);
  wordsStore.dispatch(RUN, { type: 'retire' });
  wordsStore.update((save) => ({ ...save, left: false }));
}

/** Back to the start screen. A run that is not over waits there, and is ranked no longer. */
export function leaveRun(): void {
  wordsStore.pause();
  wordsStore.update((save) => ({
    ...save,
    run: isUnderWay(save.run) ? save.run : null,
    sitting: null,
    left: true,
  }));
}
