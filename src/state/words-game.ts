import { phaseOf, reduceRun, totalsOf, type Run, type RunAction } from '../engine/words-run';
import { wordsFormat, type WordsSave } from '../formats/words-save';
import { createGameStore } from './game-store';

export function withRun(save: WordsSave, run: Run): WordsSave {
  return run === save.run ? save : { ...save, run, best: Math.max(save.best, totalsOf(run).score) };
}

function act(save: WordsSave, action: RunAction): WordsSave {
  return save.run ? withRun(save, reduceRun(save.run, action)) : save;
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

export function endRun(): void {
  wordsGame.update((save) => ({ ...act(save, { type: 'retire' }), left: false }));
}

/** Back to the start screen. A run that is not over waits there. */
export function leaveRun(): void {
  wordsGame.pause();
  wordsGame.update((save) => ({ ...save, run: isWaiting(save) ? save.run : null, left: true }));
}
