import { joinHauls, type Haul } from '../../../formats/import/haul';
import type { Edits } from '../../../formats/import/preview';
import type { Brought } from '../../../platform/import/read-haul';
import { useDraft, type Draft } from '../../../state/drafts';

interface ImportDraft {
  haul: Haul;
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
  bring: (files: Brought[] | Promise<Brought[]>) => void;
  cancel: () => void;
}

/** Reads each batch of files in turn, and goes on if the screen is left. A cancelled one adds nothing. */
export function useImport(route: string): Import {
  const draft = useDraft(route, (): ImportDraft => ({
    haul: joinHauls(),
    edits: {},
    name: '',
    split: false,
    typed: '',
    progress: null,
    reading: null,
  }));

  async function read(files: Brought[] | Promise<Brought[]>, signal: AbortSignal): Promise<void> {
    const change: typeof draft.change = (how) => void (signal.aborted || draft.change(how));
    const add = (found: Partial<Haul>): void =>
      change(({ haul }) => ({ haul: joinHauls(haul, found), progress: null }));
    change({ progress: { done: 0, total: 1 } });
    try {
      const [brought, { readHaul }] = await Promise.all([
        files,
        import('../../../platform/import/read-haul'),
      ]);
      add(await readHaul(brought, signal, (done, total) => change({ progress: { done, total } })));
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
