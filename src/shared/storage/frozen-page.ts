/**
 * A browser may freeze a page that is left, for its Back button. Safari keeps such a page's
 * transactions open, and every later page of the site would wait behind them, blank.
 */
const running = new Set<{ abort: () => void }>();
let thawed: Promise<unknown> = Promise.resolve();

function onPageHide({ persisted }: PageTransitionEvent): void {
  if (!persisted) return;
  thawed = new Promise((shown) => addEventListener('pageshow', shown, { once: true }));
  for (const transaction of running) {
    try {
      transaction.abort();
    } catch {
      // It is already committing.
    }
  }
}

/** Settles at once, unless the page is being frozen: then, when it is shown again. */
export function pageIsAwake(): Promise<unknown> {
  addEventListener('pagehide', onPageHide);
  return thawed;
}

export function abortIfFrozen(transaction: { abort: () => void; done: Promise<void> }): void {
  const forget = (): void => void running.delete(transaction);
  running.add(transaction);
  transaction.done.then(forget, forget);
}
