import type { ReactElement } from 'react';
import { factsOf, LANGUAGES, type Language } from '../../engine/languages';
import { FIGURES, GENTLE_FIGURES, KEY_LAYOUTS } from '../../engine/settings';
import { Choices, Switch } from '../forms/choices';
import { useMessages } from '../i18n/translation';
import { changeSettings, figureOf, useSettings } from './settings';
import type { Settings } from './settings-save';

type KeysOf<Value> = {
  [Key in keyof Settings]: Settings[Key] extends Value ? Key : never;
}[keyof Settings];

export function SettingSwitch({
  name,
  label,
  detail,
}: {
  name: KeysOf<boolean>;
  label: string;
  detail?: string;
}): ReactElement {
  const on = useSettings((settings) => settings[name]);
  return (
    <Switch
      label={label}
      detail={detail}
      on={on}
      onChange={(next) => changeSettings({ [name]: next })}
    />
  );
}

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

export function HangmanSettings({ gentle = false }: { gentle?: boolean }): ReactElement {
  const t = useMessages().settings;
  const figure = useSettings((settings) => figureOf(settings, gentle));
  const figures = gentle ? GENTLE_FIGURES : FIGURES;
  return (
    <>
      <Choices
        label={t.figure}
        options={figures}
        nameOf={(kind) => t.figures[kind]}
        value={figure}
        onChange={(next) => changeSettings({ figure: next })}
      />
      <SettingChoices
        name="keyLayout"
        label={t.keyLayout}
        options={KEY_LAYOUTS}
        names={t.keyLayouts}
      />
    </>
  );
}
