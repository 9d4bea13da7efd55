import { metrics } from '../http/metrics';
import { log } from '../log';
import type { BoxTable } from './box-table';

const SWEEP_MS = 10 * 60_000;

/** Deletes what is no longer kept, now and from time to time. Gives the way to stop. */
export function keepSweeping(boxes: BoxTable, now: () => number): () => Promise<void> {
  async function sweep(): Promise<void> {
    try {
      await boxes.sweep(now());
      metrics.storeBytes.set((await boxes.usage()).bytes);
    } catch (error) {
      log.error({ err: error }, 'A sweep of the boxes failed');
    }
  }
  let sweeping = sweep();
  const timer = setInterval(() => void (sweeping = sweeping.then(sweep)), SWEEP_MS);
  return () => {
    clearInterval(timer);
    return sweeping;
  };
}
