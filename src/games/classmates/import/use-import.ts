import { create } from 'zustand';
import { joinFindings, type Findings } from '@/records/classes/import/reading/findings';
import type { PickedFile } from '@/records/classes/import/reading/read-files';
import type { Draft } from '@/shared/storage/drafts';
import { discardImport, importChoices, importFiles, type ImportChoices } from './import-drafts';

type Files = PickedFile[] | Promise<PickedFile[]>;

interface Reading {
  progress: { done: number; total: number } | null;
  queue: Promise<void>;
  stop: AbortController;
}

export interface Import extends Draft<ImportChoices> {
  found: Findings;
  setFound: (found: Findings) => void;
  /** Null while nothing is being read. */
  progress: Reading['progress'];
  bring: (files: Files) => void;
  cancel: () => void;
}

const useReadings = create<Partial<Record<string, Reading>>>(() => ({}));

/** Reads each batch of files in turn, and goes on if the screen is left. A cancelled one adds nothing. */
export function useImport(route: string): Import {
  const choices = importChoices.useDraft(route, () => ({
    edits: {},
    name: '',
    split: false,
    typed: '',
  }));
  const files = importFiles.useDraft(route, () => joinFindings());
  const progress = useReadings((readings) => readings[route]?.progress ?? null);

  async function read(picking: Files, signal: AbortSignal): Promise<void> {
    function show(progress: Reading['progress']): void {
      const reading = useReadings.getState()[route];
      if (reading && !signal.aborted) useReadings.setState({ [route]: { ...reading, progress } });
    }
    function add(more: Partial<Findings>): void {
      if (!signal.aborted) files.change((found) => joinFindings(found, more));
      show(null);
    }
    show({ done: 0, total: 1 });
    try {
      const [picked, { readFiles }] = await Promise.all([
        picking,
        import('@/records/classes/import/reading/read-files'),
      ]);
      add(await readFiles(picked, signal, (done, total) => show({ done, total })));
    } catch {
      add({ skipped: [{ file: '', reason: 'unreadable' }] });
    }
  }

  function bring(picking: Files): void {
    const {
      queue = Promise.resolve(),
      stop = new AbortController(),
      progress = null,
    } = useReadings.getState()[route] ?? {};
    useReadings.setState({
      [route]: { progress, stop, queue: queue.then(() => read(picking, stop.signal)) },
    });
  }

  function cancel(): void {
    useReadings.getState()[route]?.stop.abort();
    useReadings.setState({ [route]: undefined });
  }

  return {
    ...choices,
    isUnsaved: choices.isUnsaved || files.isUnsaved,
    found: files.value,
    setFound: files.change,
    progress,
    bring,
    cancel,
    async markSaved() {
      await Promise.all([choices.markSaved(), files.markSaved()]);
    },
    discard() {
      cancel();
      discardImport(route);
    },
  };
}
