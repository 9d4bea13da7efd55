import type { ReactElement } from 'react';
import { Choices } from '@/shared/forms/choices';
import { LANGUAGE_FACTS, type Language } from '@/shared/i18n/languages';
import { changeSettings, useSettings } from './settings';
import type { Settings } from './settings-save';

export type KeysOf<Value> = {
  [Key in keyof Settings]: Settings[Key] extends Value ? Key : never;
}[keyof Settings];

interface SettingChoicesProps<Key extends KeysOf<string>> {
  name: Key;
  label: string;
  options: readonly Settings[Key][];
  names: Record<Settings[Key], string>;
}

export function SettingChoices<Key extends KeysOf<string>>({
  name,
  label,
  options,
  names,
}: SettingChoicesProps<Key>): ReactElement {
  const value = useSettings((settings) => settings[name]);
  return (
    <Choices
      label={label}
      options={options}
      nameOf={(option) => names[option]}
      value={value}
      onChange={(next) => changeSettings({ [name]: next })}
    />
  );
}

export function LanguageChoice<Code extends Language>(props: {
  label: string;
  options: readonly Code[];
  value: Code;
  onChange: (language: Code) => void;
}): ReactElement {
  return <Choices {...props} nameOf={(code) => LANGUAGE_FACTS[code].name} />;
}
