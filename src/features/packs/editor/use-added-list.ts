import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { useDeferredValue } from 'react';
import { MAX_NAME_LENGTH } from '@/engine/letters';
import type { Languages } from '@/records/packs/any-language';
import { readPack } from '@/records/packs/reader/read-pack';
import { joined } from '@/records/packs/table/join-tables';
import type { PackTable } from '@/records/packs/table/pack-table';
import { useTask } from '@/shared/forms/task';
import type { Draft } from '@/shared/storage/drafts';
import { statedLanguages } from './likely-languages';
import { openFiles, reread, type RefusedFile } from './open-files';
import type { PackDraft } from './pack-drafts';
import { hasTitles } from './separate-lists';
import type { Edit } from './table-edits';

/** The list that is being pasted or dropped into a pack. */
interface AddedList {
  table: PackTable | undefined;
  error: Error | null;
  refused: RefusedFile[];
  edit: (edit: Edit) => void;
  setText: (text: string) => void;
  addFiles: (files: File[], languages: Languages) => void;
  /** Reads files that were not Unicode in other languages. */
  readAgain: (languages: Languages) => void;
  /** Puts it under the pack's own table, and starts the next from a text. */
  settle: (text?: string) => void;
  /** The pack's table with it, once all that was given has been read. */
  whole: () => Promise<PackTable>;
}

const NO_LIST = { text: '', choices: {}, added: undefined, guessed: undefined };

export function useAddedList({ value, latest, change }: Draft<PackDraft>): AddedList {
  const client = useQueryClient();
  const reading = ({ text, choices }: Pick<PackDraft, 'text' | 'choices'>) =>
    ({
      queryKey: ['pack-text', text, choices],
      queryFn: () => readPack(text, choices),
      structuralSharing: false,
      gcTime: 2000,
    }) as const;
  const read = useQuery({
    ...reading({ text: useDeferredValue(value.text), choices: value.choices }),
    placeholderData: keepPreviousData,
  });
  const table = value.added ?? (value.text.trim() ? read.data : undefined);

  async function whole(): Promise<PackTable> {
    const draft = latest();
    return joined(draft.table, draft.added ?? (await client.fetchQuery(reading(draft))));
  }

  const readText = (text: string): Promise<PackTable> =>
    client.fetchQuery(reading({ text, choices: {} }));

  async function addFiles(given: File[], likely: Languages): Promise<RefusedFile[]> {
    const chosen = latest();
    const { refused, name, ...next } = await openFiles(given, { likely, chosen, read: readText });
    const found = await readText(next.text);
    const { language = likely.language } = statedLanguages(found, chosen);
    change({
      table: await whole(),
      ...NO_LIST,
      ...next,
      name: latest().name || name.slice(0, MAX_NAME_LENGTH),
      // The language that it was read in must not then be guessed anew from what was read.
      // Among several lists, it would count as her choice for them all.
      ...(next.guessed && !hasTitles(found) && { language }),
    });
    return refused;
  }

  async function readAgain(likely: Languages): Promise<undefined> {
    const { guessed: old, text: oldText, choices } = latest();
    if (!old) return;
    const files = old.files.map(({ name, bytes }) => new File([bytes], name));
    const { text, guessed } = await openFiles(files, { likely, chosen: latest(), read: readText });
    const [before, after] = [await readPack(oldText, choices), await readPack(text, choices)];
    change(({ added }) => ({ text, guessed, added: added && reread(added, before, after) }));
  }

  // One task, so that each waits for the last.
  const opening = useTask((work: () => Promise<RefusedFile[] | undefined>) => work());

  const settle = (next = ''): void =>
    change((draft) => ({
      table: table ? joined(draft.table, table) : draft.table,
      ...NO_LIST,
      text: next,
    }));

  return {
    table,
    error: opening.error ?? read.error,
    refused: opening.result ?? [],
    edit: (edit) => table && change(({ added = table }) => ({ added: edit(added) })),
    setText(typed) {
      opening.reset();
      if (value.added) return settle(typed);
      // Her choices are for one list, and go when another is pasted over it.
      const lines = new Set(value.text.split('\n').filter(Boolean));
      const isSameList =
        typed.split('\n').some((line) => lines.has(line)) ||
        Math.abs(typed.length - value.text.length) === 1;
      change({ text: typed, guessed: undefined, ...(!isSameList && { choices: {} }) });
    },
    addFiles: (files, languages) => opening.queue(() => addFiles(files, languages)),
    readAgain: (languages) => opening.queue(() => readAgain(languages)),
    settle,
    whole,
  };
}
