import { useDraft, type Draft } from '../../../shared/storage/drafts';
import type { Edits } from './merging/preview';
import { joinFindings, type Findings } from './reading/findings';
import type { PickedFile } from './reading/read-files';

interface ImportDraft {
  found: Findings;
  edits: Edits;
  name: string;
  /** A class for each group. */
  split: boolean;
  /** Names that were typed and not yet added. */
  typed: string;
  /** Null while nothing is being read. */
  progress: { done: number; total: number } | null;
  reading: { queue: Promise<void>; stop: AbortController } | null;
}

export interface Import extends Draft<ImportDraft> {
  bring: (files: PickedFile[] | Promise<PickedFile[]>) => void;
  cancel: () => void;
}

/** Reads each batch of files in turn, and goes on if the screen is left. A cancelled one adds nothing. */
export function useImport(route: string): Import {
  const draft = useDraft(route, (): ImportDraft => ({
    found: joinFindings(),
    edits: {},
    name: '',
    split: false,
    typed: '',
    progress: null,
    reading: null,
  }));

  async function read(
    files: PickedFile[] | Promise<PickedFile[]>,
    signal: AbortSignal,
  ): Promise<void> {
    const change: typeof draft.change = (how) => void (signal.aborted || draft.change(how));
    const add = (more: Partial<Findings>): void =>
      change(({ found }) => ({ found: joinFindings(found, more), progress: null }));
    change({ progress: { done: 0, total: 1 } });
    try {
      const [picked, { readFiles }] = await Promise.all([files, import('./reading/read-files')]);
      add(await readFiles(picked, signal, (done, total) => change({ progress: { done, total } })));
    } catch {
      add({ skipped: [{ file: '', reason: 'unreadable' }] });
    }
  }

  function cancel(): void {
    draft.value.reading?.stop.abort();
    draft.change({ progress: null, reading: null });
  }

  return {
    ...draft,
    cancel,
    bring: (files) =>
      draft.change(({ reading }) => {
        const { queue = Promise.resolve(), stop = new AbortController() } = reading ?? {};
        return { reading: { stop, queue: queue.then(() => read(files, stop.signal)) } };
      }),
    discard() {
      cancel();
      draft.discard();
    },
  };
}
