import type { I18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { useEffect, useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import { config } from '@/shared/browser/config';
import { LANGUAGE_FACTS, manifestOf, type Language } from '@/shared/i18n/languages';
import { useLanguageFailed } from '@/shared/screen/update';
import { languageOf, useSettings } from '@/shared/settings/settings';
import { loadLanguage } from './load-language';

interface LanguageProviderProps {
  first: I18n;
  children: ReactNode;
}

/** Another language is fetched when it is chosen, and the last stays if that fails. */
export function LanguageProvider({ first, children }: LanguageProviderProps): ReactElement {
  const language = useSettings(languageOf);
  const [i18n, setI18n] = useState(first);
  useEffect(() => {
    useLanguageFailed.setState(false, true);
    if (language === i18n.locale) return;
    let isWanted = true;
    loadLanguage(language).then(
      (loaded) => isWanted && setI18n(loaded),
      () => isWanted && useLanguageFailed.setState(true, true),
    );
    return () => void (isWanted = false);
  }, [language, i18n]);

  useLayoutEffect(() => {
    document.documentElement.lang = i18n.locale;
    document.documentElement.dir = LANGUAGE_FACTS[i18n.locale as Language].dir;
    document
      .querySelector('link[rel=manifest]')
      ?.setAttribute('href', `${config.base}${manifestOf(i18n.locale as Language)}`);
  }, [i18n]);

  return <I18nProvider i18n={i18n}>{children}</I18nProvider>;
}
