import { chooseHint } from '../engine/hints';
import { phaseOf, reduceRun, startRun, type DealtWord } from '../engine/words-run';
import type { Settings } from '../formats/settings-save';
import type { ListChoice } from '../formats/word-list';
import { newId, newSeed } from '../platform/chance';
import { useSettings } from './settings';
import { takeWord } from './word-source';
import { withRun, wordsGame } from './words-game';

export function listChoiceOf({ category, level }: Settings): ListChoice {
  return { language: 'en', category, level };
}

async function dealWord(last: string | null): Promise<DealtWord> {
  const settings = useSettings.getState();
  const choice = listChoiceOf(settings);
  const entry = await takeWord(choice, last);
  return {
    ...choice,
    word: entry.word,
    hint: chooseHint(entry, newSeed()),
    timed: !settings.noClock,
  };
}

/**
 * Whatever comes next: the waiting word, the run's next word, or a new run.
 * If the player looks away while the word is loading, it arrives paused.
 */
export async function playOn(): Promise<void> {
  wordsGame.resume();
  const { run, lastWord } = wordsGame.use.getState();
  const dealt = run && phaseOf(run) === 'guessing' ? null : await dealWord(lastWord);
  wordsGame.update((save) => {
    if (!dealt) return { ...save, left: false };
    const next =
      save.run && phaseOf(save.run) !== 'over'
        ? reduceRun(save.run, { type: 'next', dealt })
        : startRun(newId(), dealt, save.best);
    return { ...withRun(save, next), left: false, lastWord: next.turn.dealt.word };
  });
}
