import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useDeferredValue } from 'react';
import { Refusal } from '../../../shared/files/refusal';
import type { Draft } from '../../../shared/storage/drafts';
import { packText, type PackEntry } from './pack-record';
import { readPack, readPackText, type PackLine } from './reader/read-pack';

interface PackDraft {
  text: string;
  /** Entries that came whole from a file or a pack, and so need no guessing at. */
  exact: PackEntry[];
}

interface PackText {
  lines: PackLine[];
  error: Error | null;
  /** Puts a file's entries at the end of the text, where they can be corrected. */
  addFile: (file: File, onAdded: () => void) => void;
  /** Rejects with a Refusal when there is nothing to play. */
  playable: () => Promise<PackEntry[]>;
}

export function usePackText({ value: { text, exact }, change }: Draft<PackDraft>): PackText {
  const settled = useDeferredValue(text);

  const reading = useQuery({
    queryKey: ['pack-text', settled],
    queryFn: () => readPackText(settled, exact),
    placeholderData: keepPreviousData,
    structuralSharing: false,
    gcTime: 0,
  });

  const adding = useMutation({
    async mutationFn(file: File) {
      const lines = await readPack(file);
      if (lines.length === 0) throw new Refusal('no-words');
      change((before) => ({
        exact: [...before.exact, ...lines],
        text: [before.text.trimEnd(), packText(lines)].filter(Boolean).join('\n'),
      }));
    },
  });

  async function playable(): Promise<PackEntry[]> {
    const lines = (await readPackText(text, exact)).filter(({ problem }) => !problem);
    if (lines.length === 0) throw new Refusal('no-words');
    return lines.map(({ word, hint }) => ({ word, hint }));
  }

  return {
    lines: reading.data ?? [],
    error: adding.error ?? reading.error,
    addFile: (file, onSuccess) => adding.mutate(file, { onSuccess }),
    playable,
  };
}
