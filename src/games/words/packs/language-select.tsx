import { useMemo, type ReactElement } from 'react';
import type { LanguageTag } from '../../../engine/languages';
import { Select } from '../../../shared/forms/field';
import { useMessages } from '../../../shared/i18n/translation';
import { namedLanguages } from './any-language';

interface LanguageSelectProps {
  label: string;
  value: LanguageTag;
  onChange: (language: LanguageTag) => void;
}

export function LanguageSelect(props: LanguageSelectProps): ReactElement {
  const { language } = useMessages();
  const names = useMemo(() => namedLanguages(language, props.value), [language, props.value]);
  return <Select {...props} options={[...names.keys()]} nameOf={(tag) => names.get(tag) ?? tag} />;
}
