import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement } from 'react';
import type { LanguageTag } from '@/engine/languages';
import { Select } from '@/shared/forms/field';
import { namedLanguages } from './any-language';

interface LanguageSelectProps {
  label: string;
  value: LanguageTag;
  onChange: (language: LanguageTag) => void;
}

export function LanguageSelect(props: LanguageSelectProps): ReactElement {
  const { i18n } = useLingui();
  const names = useMemo(() => namedLanguages(i18n.locale, props.value), [i18n.locale, props.value]);
  return <Select {...props} options={[...names.keys()]} nameOf={(tag) => names.get(tag) ?? tag} />;
}
