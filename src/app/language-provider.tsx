import { useEffect, useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import { TranslationContext, type Translation } from '../shared/i18n/translation';
import { languageOf, useSettings } from '../shared/settings/settings';
import { loadTranslation } from './load-translation';

interface LanguageProviderProps {
  first: Translation;
  children: ReactNode;
}

/** Another language is fetched when it is chosen, and the last stays if that fails. */
export function LanguageProvider({ first, children }: LanguageProviderProps): ReactElement {
  const language = useSettings(languageOf);
  const [data, setData] = useState(first);
  useEffect(() => {
    let isWanted = true;
    loadTranslation(language).then(
      (loaded) => isWanted && setData(loaded),
      () => undefined,
    );
    return () => void (isWanted = false);
  }, [language]);

  useLayoutEffect(() => void (document.documentElement.lang = data?.language ?? 'en'), [data]);

  return <TranslationContext value={data}>{children}</TranslationContext>;
}
