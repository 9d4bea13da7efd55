import { useRef, useState } from 'react';
import { joinHauls, type Haul } from '../../../formats/import/haul';
import type { Brought } from '../../../platform/import/read-haul';

export interface HaulState {
  haul: Haul;
  setHaul: (haul: Haul) => void;
  /** Null while nothing is being read. */
  progress: { done: number; total: number } | null;
  bring: (files: Brought[] | Promise<Brought[]>) => void;
  cancel: () => void;
}

/** Reads each batch of files in turn. A cancelled batch adds nothing. */
export function useHaul(): HaulState {
  const [haul, setHaul] = useState(() => joinHauls());
  const [progress, setProgress] = useState<HaulState['progress']>(null);
  const work = useRef({ queue: Promise.resolve(), stop: new AbortController() });

  async function read(files: Brought[] | Promise<Brought[]>, signal: AbortSignal): Promise<void> {
    const report = (next: HaulState['progress']): void =>
      void (signal.aborted || setProgress(next));
    const add = (found: Partial<Haul>): void =>
      void (signal.aborted || setHaul((before) => joinHauls(before, found)));
    report({ done: 0, total: 1 });
    try {
      const [brought, { readHaul }] = await Promise.all([
        files,
        import('../../../platform/import/read-haul'),
      ]);
      add(await readHaul(brought, signal, (done, total) => report({ done, total })));
    } catch {
      add({ skipped: [{ file: '', reason: 'unreadable' }] });
    }
    report(null);
  }

  function bring(files: Brought[] | Promise<Brought[]>): void {
    const { queue, stop } = work.current;
    work.current.queue = queue.then(() => read(files, stop.signal));
  }

  function cancel(): void {
    work.current.stop.abort();
    work.current = { queue: Promise.resolve(), stop: new AbortController() };
    setProgress(null);
  }

  return { haul, setHaul, progress, bring, cancel };
}
