import { hasServer } from '../shared/browser/server';
import { useOfflineReady, useUpdate } from '../shared/screen/update';
import { registerServiceWorker } from './versions';

/** Time for a player who presses Play at once to have the network to themselves. */
const WAIT_MS = 2500;

/** What can wait until the page is in use. Whatever fails is tried again on the next visit. */
export function startIdleTasks(): void {
  setTimeout(() => {
    // The first use of Intl is slow, and would otherwise fall in the middle of a game.
    new Intl.PluralRules(document.documentElement.lang).select(1);
    void Promise.allSettled([
      registerServiceWorker(
        () => useOfflineReady.setState(true, true),
        (update) => useUpdate.setState({ update }),
      ),
      hasServer && import('../shared/scores/shared-board').then(({ sendWaiting }) => sendWaiting()),
    ]);
  }, WAIT_MS);
}
