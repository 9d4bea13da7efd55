import { MAX_RANKED_WORDS, type WordLog } from '../engine/ranked';
import { phaseOf, reduceRun, totalsOf, type Run, type RunAction } from '../engine/words-run';
import { wordsFormat, type WordsSave } from '../formats/words-save';
import { createGameStore } from './game-store';
import { journalRun } from './journal';
import { logged } from './sitting';

export function withRun(save: WordsSave, run: Run): WordsSave {
  return run === save.run ? save : { ...save, run, best: Math.max(save.best, totalsOf(run).score) };
}

/** Brings the log's entry for the present word up to date with its round. */
function withWord(log: WordLog[], { banked, turn: { round } }: Run): WordLog[] {
  const known = log[banked.solved]?.guesses ?? [];
  const guesses = round.guesses.map(
    (letter, at): WordLog['guesses'][number] => known[at] ?? [letter, round.elapsedMs],
  );
  return [...log.slice(0, banked.solved), { guesses, endedAtMs: round.elapsedMs }];
}

function act(save: WordsSave, action: RunAction): WordsSave {
  const before = save.run;
  const moved = before && reduceRun(before, action);
  if (!moved || moved === before) return save;
  const sitting = logged(save.sitting, (log) => withWord(log, moved));
  const isFull = sitting !== null && sitting.log.length >= MAX_RANKED_WORDS;
  const run = isFull ? reduceRun(moved, { type: 'retire' }) : moved;
  journalRun(before, run);
  return { ...withRun(save, run), sitting };
}

export const wordsGame = createGameStore(wordsFormat, {
  elapsedMs: ({ run }) => (run && phaseOf(run) === 'guessing' ? run.turn.round.elapsedMs : null),
  tick: (save, at) => act(save, { type: 'tick', at }),
});

export function isWaiting({ run }: WordsSave): boolean {
  return run !== null && phaseOf(run) !== 'over';
}

export function guessLetter(letter: string): void {
  wordsGame.move((save, at) => act(save, { type: 'guess', letter, at }));
}

/** Takes the score, even in the middle of a word. */
export function endRun(): void {
  wordsGame.update((save) => ({
    ...act(act(save, { type: 'give-up' }), { type: 'retire' }),
    left: false,
  }));
}

/** Back to the start screen. A run that is not over waits there, and is ranked no longer. */
export function leaveRun(): void {
  wordsGame.pause();
  wordsGame.update((save) => ({
    ...save,
    run: isWaiting(save) ? save.run : null,
    sitting: null,
    left: true,
  }));
}
