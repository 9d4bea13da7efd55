import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Choices } from '@/shared/forms/choices';
import { LANGUAGE_FACTS, LANGUAGES } from '@/shared/i18n/languages';
import { NotLoaded } from '@/shared/screen/lazy';
import { useLanguageFailed } from '@/shared/screen/update';
import { Icon } from '@/shared/ui/icon';
import { Aside } from '@/shared/ui/layout';
import styles from './interface-language.module.css';
import { changeSettings, languageOf, useSettings, wordLanguageOf } from './settings';

/** For someone who cannot read the present language: a globe, and each under its own name. */
export function InterfaceLanguage(): ReactElement {
  const { t } = useLingui();
  const language = useSettings(languageOf);
  const wordLanguage = useSettings(wordLanguageOf);
  return (
    <>
      <Choices
        label={
          <span className={styles.label}>
            <Icon name="globe" />
            {t`Language`}
          </span>
        }
        options={LANGUAGES}
        nameOf={(code) => LANGUAGE_FACTS[code].name}
        languageOf={(code) => code}
        value={language}
        onChange={(next) => changeSettings({ language: next })}
      />
      {useLanguageFailed() && <NotLoaded />}
      {wordLanguage !== language && (
        <Aside>{t`The words are in ${{ language: LANGUAGE_FACTS[wordLanguage].name }}. Their language is chosen in Words.`}</Aside>
      )}
    </>
  );
}
