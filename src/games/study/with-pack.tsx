import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import type { WordList } from '@/engine/study/cards';
import { useJournal } from '@/records/journal/journal-store';
import { useInOwnLanguage } from '@/records/packs/own-language';
import { isFromHomework } from '@/records/packs/pack-ids';
import type { Pack } from '@/records/packs/pack-record';
import { usePack } from '@/records/packs/packs';
import { useMustAskWho } from '@/records/pupils/current-pupil';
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
  const mustAskWho = useMustAskWho();
  const pack = useInOwnLanguage(found ?? notebook);
  // The notebook and a homework's words are one child's own. Both these pages ask who is playing.
  if (mustAskWho && id === NOTEBOOK) return <Redirect replace to="/notebook" />;
  if (mustAskWho && isFromHomework(id)) return <Redirect replace to="/me" />;
  if (!found && id !== NOTEBOOK) return <NotFound back="/packs" />;
  return (
    <>
      {pack.supports?.plainType && <PlainType />}
      {children(pack)}
    </>
  );
}
