import type { ReactElement } from 'react';
import { factsOf, LANGUAGES, type Language } from '../../engine/languages';
import { Choices } from '../forms/choices';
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

export function LanguageChoice(props: {
  label: string;
  value: Language;
  onChange: (language: Language) => void;
}): ReactElement {
  return <Choices {...props} options={LANGUAGES} nameOf={(code) => factsOf(code).name} />;
}
