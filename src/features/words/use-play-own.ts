import { useLocation } from 'wouter';
import type { OwnWords } from '../../formats/settings-save';
import { changeSettings } from '../../state/settings';
import { playOn } from '../../state/words-dealer';
import { isWaiting, leaveRun, wordsStore } from '../../state/words-game';

/** Plays the notebook or a pack. A run that is waiting is offered first, and takes its words next. */
export function usePlayOwn(): (list: OwnWords) => void {
  const [, navigate] = useLocation();

  async function prepare(): Promise<void> {
    if (isWaiting(wordsStore.use.getState().run)) return leaveRun();
    // The screen's code comes first, so that the clock does not run while it loads.
    await import('./words-screen');
    await playOn();
  }

  return ({ id, name }) => {
    changeSettings({ ownWords: { id, name } });
    // If dealing fails, the start screen is there to try again from.
    void prepare()
      .catch(leaveRun)
      .then(() => navigate('/words'));
  };
}
