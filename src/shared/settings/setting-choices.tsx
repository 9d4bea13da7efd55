import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { WORD_LANGUAGES, type WordLanguage } from '@/engine/languages';
import { LEVELS, type Level } from '@/engine/settings';
import { Choices } from '@/shared/forms/choices';
import { LANGUAGE_FACTS } from '@/shared/i18n/languages';
import { LEVEL_NAMES } from './level-names';

interface ChoiceProps<T> {
  value: T;
  onChange: (value: T) => void;
}

export function LevelChoice(props: ChoiceProps<Level>): ReactElement {
  const { t } = useLingui();
  return (
    <Choices {...props} label={t`Level`} options={LEVELS} nameOf={(one) => t(LEVEL_NAMES[one])} />
  );
}

export function LanguageChoice(props: ChoiceProps<WordLanguage>): ReactElement {
  const { t } = useLingui();
  const nameOf = (code: WordLanguage): string => LANGUAGE_FACTS[code].name;
  return (
    <Choices {...props} label={t`Language of the words`} options={WORD_LANGUAGES} nameOf={nameOf} />
  );
}
