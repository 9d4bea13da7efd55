import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useDeferredValue } from 'react';
import type { PackEntry } from '@/engine/study/cards';
import { useFieldNames } from '@/records/packs/field-names';
import { fileText } from '@/records/packs/reader/open-file';
import { readPack, type Corrections, type Reading } from '@/records/packs/reader/read-pack';
import { taggedText } from '@/records/packs/reader/tags';
import { Refusal } from '@/shared/files/refusal';
import { useTask } from '@/shared/forms/task';
import type { Draft } from '@/shared/storage/drafts';
import type { PackDraft } from './pack-drafts';

interface PackText {
  reading: Reading | undefined;
  error: Error | null;
  setText: (text: string) => void;
  correct: (corrections: Corrections) => void;
  /** Puts a file's text at the end, where it can be corrected. */
  addFile: (file: File) => void;
  /** Rejects with a Refusal when there are none. */
  entries: () => Promise<PackEntry[]>;
}

export function usePackText(
  { value, change }: Draft<PackDraft>,
  onFileAdded: (file: File) => void,
): PackText {
  const fieldNames = useFieldNames();
  const { text, exact, corrections } = value;
  const settled = useDeferredValue(text);

  const reading = useQuery({
    queryKey: ['pack-text', settled, corrections],
    queryFn: () => readPack(settled, exact, corrections),
    placeholderData: keepPreviousData,
    structuralSharing: false,
    gcTime: 0,
  });

  async function read(): Promise<PackEntry[]> {
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- a pack keeps no line numbers
    return (await readPack(text, exact, corrections)).entries.map(({ line, ...entry }) => entry);
  }

  const adding = useTask(
    async (file: File) => {
      const added = await fileText(file);
      const { entries, leftOut } = await readPack(added);
      if (entries.length + leftOut.length === 0) throw new Refusal('no-words');
      // The file may have other columns, so what is there is first written out as it was read.
      const before = await read();
      const all = [taggedText(before, fieldNames), added.trimEnd()].filter(Boolean).join('\n');
      change({ exact: before, text: all, corrections: {} });
    },
    (_, file) => onFileAdded(file),
  );

  function setText(typed: string): void {
    // Corrections are for one list, and go when another is pasted over it.
    const lines = new Set(text.split('\n').filter(Boolean));
    const isSameList =
      typed.split('\n').some((line) => lines.has(line)) ||
      Math.abs(typed.length - text.length) === 1;
    change({ text: typed, ...(!isSameList && { corrections: {} }) });
    adding.reset();
  }

  return {
    reading: reading.data,
    error: adding.error ?? reading.error,
    setText,
    correct: (more) => change((latest) => ({ corrections: { ...latest.corrections, ...more } })),
    addFile: adding.queue,
    async entries() {
      const entries = await read();
      if (entries.length === 0) throw new Refusal('no-words');
      return entries;
    },
  };
}
