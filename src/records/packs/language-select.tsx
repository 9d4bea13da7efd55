import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement } from 'react';
import type { LanguageTag } from '@/engine/languages';
import { Select } from '@/shared/forms/field';
import { namedLanguages } from './any-language';

interface LanguageSelectProps {
  label: string;
  value: LanguageTag;
  /** It stands for several lists that differ. It then shows no language, so that any can be chosen. */
  isMixed?: boolean;
  onChange: (language: LanguageTag) => void;
}

export function LanguageSelect({ isMixed, ...props }: LanguageSelectProps): ReactElement {
  const { t, i18n } = useLingui();
  const names = useMemo(() => namedLanguages(i18n.locale, props.value), [i18n.locale, props.value]);
  return (
    <Select
      {...props}
      value={isMixed ? '' : props.value}
      options={[...(isMixed ? [''] : []), ...names.keys()]}
      nameOf={(tag) => names.get(tag) ?? (tag || t`Differs by pack`)}
    />
  );
}
