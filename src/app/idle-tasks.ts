import { hasServer } from '../platform/server';
import { goOffline } from '../platform/versions';
import { useOfflineReady, useUpdate } from '../state/update';

/** Time for a player who presses Play at once to have the network to themselves. */
const WAIT_MS = 2500;

/** What can wait until the page is in use. Whatever fails is tried again on the next visit. */
export function startChores(): void {
  setTimeout(() => {
    // The first use of Intl is slow, and would otherwise fall in the middle of a game.
    new Intl.PluralRules(document.documentElement.lang).select(1);
    void Promise.allSettled([
      goOffline(
        () => useOfflineReady.setState(true, true),
        (update) => useUpdate.setState({ update }),
      ),
      hasServer && import('../state/shared-board').then(({ sendWaiting }) => sendWaiting()),
    ]);
  }, WAIT_MS);
}
