import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { useDeferredValue } from 'react';
import type { LanguageTag } from '@/engine/languages';
import { MAX_NAME_LENGTH } from '@/engine/letters';
import { fileText } from '@/records/packs/reader/open-file';
import { readPack } from '@/records/packs/reader/read-pack';
import type { PackTable } from '@/records/packs/table/pack-table';
import { Refusal } from '@/shared/files/refusal';
import { useTask } from '@/shared/forms/task';
import type { Draft } from '@/shared/storage/drafts';
import { codePageOf } from '@/shared/tables/code-pages';
import type { PackDraft } from './pack-drafts';
import { joined, reread, type Edit } from './table-edits';

export interface Languages {
  language: LanguageTag;
  hintLanguage: LanguageTag;
}

/** The list that is being pasted or dropped into a pack. */
export interface AddedList {
  table: PackTable | undefined;
  error: Error | null;
  edit: (edit: Edit) => void;
  setText: (text: string) => void;
  addFile: (file: File, languages: Languages) => void;
  /** Reads a file that was not Unicode in other languages. */
  readAgain: (languages: Languages) => void;
  /** Puts it under the pack's own table, and starts the next from a text. */
  settle: (text?: string) => void;
  /** The pack's table with it, once all that was given has been read. */
  whole: () => Promise<PackTable>;
}

const NO_LIST = { text: '', choices: {}, added: undefined, file: undefined };

/** Every code page has English's letters, so in an English and Polish list Polish decides. */
const decidingLanguage = ({ language, hintLanguage }: Languages): LanguageTag =>
  codePageOf(language) === codePageOf('en') && codePageOf(hintLanguage) !== codePageOf('en')
    ? hintLanguage
    : language;

async function opened(blob: Blob, languages: Languages): Promise<Pick<PackDraft, 'text' | 'file'>> {
  const language = decidingLanguage(languages);
  let codePage = null as string | null;
  const text = await fileText(blob, language, (found) => (codePage = found));
  return {
    text,
    file: codePage ? { bytes: await blob.arrayBuffer(), language, codePage } : undefined,
  };
}

export function useAddedList({ value, latest, change }: Draft<PackDraft>): AddedList {
  const client = useQueryClient();
  const reading = ({ text, choices }: Pick<PackDraft, 'text' | 'choices'>) =>
    ({
      queryKey: ['pack-text', text, choices],
      queryFn: () => readPack(text, choices),
      structuralSharing: false,
      staleTime: Infinity,
      gcTime: 2000,
    }) as const;
  const text = useDeferredValue(value.text);
  const read = useQuery({
    ...reading({ text, choices: value.choices }),
    placeholderData: keepPreviousData,
  });
  const table = value.added ?? (value.text.trim() ? read.data : undefined);

  async function whole(): Promise<PackTable> {
    const draft = latest();
    return joined(draft.table, draft.added ?? (await client.fetchQuery(reading(draft))));
  }

  const opening = useTask(async ({ given, languages }: { given?: File; languages: Languages }) => {
    if (given) {
      const next = await opened(given, languages);
      if ((await client.fetchQuery(reading({ ...next, choices: {} }))).rows.length === 0)
        throw new Refusal('no-words');
      const name = latest().name || given.name.replace(/\.\w+$/, '').slice(0, MAX_NAME_LENGTH);
      // The language that it was read in must not then be guessed anew from what was read.
      const language = next.file ? languages.language : latest().language;
      return change({ table: await whole(), ...NO_LIST, ...next, name, language });
    }
    const { file, text: old, choices } = latest();
    if (!file) return;
    const next = await opened(new Blob([file.bytes]), languages);
    const [before, after] = [await readPack(old, choices), await readPack(next.text, choices)];
    change(({ added }) => ({ ...next, added: added && reread(added, before, after) }));
  });

  const settle = (next = ''): void =>
    change((draft) => ({
      table: table ? joined(draft.table, table) : draft.table,
      ...NO_LIST,
      text: next,
    }));

  return {
    table,
    error: opening.error ?? read.error,
    edit: (edit) => table && change(({ added = table }) => ({ added: edit(added) })),
    setText(typed) {
      opening.reset();
      if (value.added) return settle(typed);
      // Her choices are for one list, and go when another is pasted over it.
      const lines = new Set(value.text.split('\n').filter(Boolean));
      const isSameList =
        typed.split('\n').some((line) => lines.has(line)) ||
        Math.abs(typed.length - value.text.length) === 1;
      change({ text: typed, file: undefined, ...(!isSameList && { choices: {} }) });
    },
    addFile: (given, languages) => opening.queue({ given, languages }),
    readAgain: (languages) => opening.queue({ languages }),
    settle,
    whole,
  };
}
