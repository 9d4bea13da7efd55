import { hasServer } from '@/shared/browser/server';
import { IDLE_AFTER_MS } from '@/shared/screen/lazy';
import { useOfflineReady, useUpdate } from '@/shared/screen/update';

/** Starts the work that can wait until the page is in use. Whatever fails is tried again on the next visit. */
export function startIdleTasks(): void {
  setTimeout(() => {
    // The first use of each is slow, and would otherwise fall in a guess, which counts the misses.
    new Intl.PluralRules(document.documentElement.lang).select(1);
    new Intl.NumberFormat(document.documentElement.lang).format(1);
    void Promise.allSettled([
      import('./service-worker').then(({ registerServiceWorker }) =>
        registerServiceWorker(
          () => useOfflineReady.setState(true, true),
          (update) => useUpdate.setState({ update }),
        ),
      ),
      import('./other-screens'),
      import('./look-after-records').then(({ lookAfterRecords }) => lookAfterRecords()),
      hasServer && import('./outboxes').then(({ sendAllOutboxes }) => sendAllOutboxes()),
    ]);
  }, IDLE_AFTER_MS);
}
