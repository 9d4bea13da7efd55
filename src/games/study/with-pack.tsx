import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useParams } from 'wouter';
import type { WordList } from '@/engine/study/cards';
import { useJournal } from '@/records/journal/journal-store';
import { useInOwnLanguage } from '@/records/packs/own-language';
import type { Pack } from '@/records/packs/pack-record';
import { usePack } from '@/records/packs/packs';
import { NotFound } from '@/shared/screen/not-found';
import { PlainType } from '@/shared/settings/plain-type';
import { useSettings, wordLanguageOf } from '@/shared/settings/settings';
import { NOTEBOOK } from '@/shared/settings/settings-save';

/** A pack, or the notebook as one. */
export type Learnable = Pack & WordList;

function useNotebook(): Learnable {
  const { t } = useLingui();
  const name = t`Notebook`;
  const notebook = useJournal((journal) => journal.notebook);
  const usual = useSettings(wordLanguageOf);
  return useMemo(
    () => ({
      id: NOTEBOOK,
      name,
      language: notebook[0]?.language ?? usual,
      entries: notebook.map((entry) => ({ ...entry, hint: entry.hint ?? '' })),
    }),
    [name, notebook, usual],
  );
}

/** Finds the pack that the route names, and sets its screens in the typeface that it asks for. */
export function WithPack({ children }: { children: (pack: Learnable) => ReactNode }): ReactElement {
  const { id = '' } = useParams();
  const [notebook, found] = [useNotebook(), usePack(id)];
  const pack = useInOwnLanguage(found ?? notebook);
  if (!found && id !== NOTEBOOK) return <NotFound back="/packs" />;
  return (
    <>
      {pack.supports?.plainType && <PlainType />}
      {children(pack)}
    </>
  );
}
