import { use, useMemo } from 'react';
import type { LanguageTag } from '@/engine/languages';
import type { WordList } from '@/engine/study/cards';
import type { Language } from '@/shared/i18n/languages';
import { languageOf, useSettings } from '@/shared/settings/settings';

/**
 * "First words at school" is set, dealt and sent in English, whatever the teacher's language. Each
 * device then shows its hints in its own.
 */

let translate: (english: string, reader: Language) => string | undefined = () => undefined;
let loading: Promise<void> | undefined;

/** If the hints cannot be fetched, the English ones serve, with their pictures. */
async function load(): Promise<void> {
  translate = (await import('./first-words').catch(() => null))?.translate ?? translate;
}

/** Suspends until the reader's hints have come, unless the words cannot be of that pack. */
function useReader(areEnglishPictures: boolean): Language {
  const reader = useSettings(languageOf);
  if (areEnglishPictures && reader !== 'en') use((loading ??= load()));
  return reader;
}

/** For lists that are about to be given to `inOwnLanguage`. */
export function useOwnLanguage(lists: WordList[]): Language {
  return useReader(
    lists.some(({ language, entries }) => language === 'en' && entries.some((one) => one.picture)),
  );
}

/** Any other list is returned as it is. */
export function inOwnLanguage<List extends WordList & { name?: string }>(
  list: List,
  reader: Language,
): List {
  if (!list.entries.some(({ hint, picture }) => picture && translate(hint, reader))) return list;
  const own = (text: string): string => translate(text, reader) ?? text;
  return {
    ...list,
    name: list.name && own(list.name),
    hintLanguage: reader,
    entries: list.entries.map((entry) => ({ ...entry, hint: own(entry.hint) })),
  };
}

export function useInOwnLanguage<List extends WordList>(list: List): List {
  const reader = useOwnLanguage([list]);
  return useMemo(() => inOwnLanguage(list, reader), [list, reader]);
}

interface Hinted {
  hint: string | null;
  hintLanguage: LanguageTag;
}

/** One hint, as a room sends it. */
export function useOwnHint({ hint, hintLanguage, picture }: Hinted & { picture?: string }): Hinted {
  const reader = useReader(hintLanguage === 'en' && picture !== undefined);
  const own = hint && translate(hint, reader);
  return own ? { hint: own, hintLanguage: reader } : { hint, hintLanguage };
}
