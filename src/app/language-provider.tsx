import { useQuery } from '@tanstack/react-query';
import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { TranslationContext, type Translation } from '../shared/i18n/translation';
import { languageOf, useSettings } from '../shared/settings/settings';
import { loadTranslation } from './load-translation';

interface LanguageProviderProps {
  first: Translation;
  children: ReactNode;
}

/** Another language is fetched when it is chosen, and the first stands in if that fails. */
export function LanguageProvider({ first, children }: LanguageProviderProps): ReactElement {
  const language = useSettings(languageOf);
  const { data = first } = useQuery({
    queryKey: ['translation', language],
    queryFn: () => loadTranslation(language),
    initialData: language === (first?.language ?? 'en') ? first : undefined,
    placeholderData: (shown) => shown,
    structuralSharing: false,
  });

  useLayoutEffect(() => void (document.documentElement.lang = data?.language ?? 'en'), [data]);

  return <TranslationContext value={data}>{children}</TranslationContext>;
}
