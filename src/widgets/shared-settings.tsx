import type { ReactElement } from 'react';
import { factsOf, LANGUAGES } from '../engine/languages';
import { FIGURES, GENTLE_FIGURES, KEY_LAYOUTS, THEMES } from '../engine/settings';
import type { Settings } from '../formats/settings-save';
import { useCoreMessages } from '../i18n/core-messages';
import { changeSettings, figureOf, languageOf, useSettings } from '../state/settings';
import { Choices, Switch } from '../ui/choices';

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

export function SoundSettings(): ReactElement {
  const t = useCoreMessages().settings;
  return (
    <div>
      <SettingSwitch name="sound" label={t.sound} />
      <SettingSwitch name="effects" label={t.effects} />
      <SettingSwitch name="music" label={t.music} />
    </div>
  );
}

export function DisplaySettings(): ReactElement {
  const t = useCoreMessages().settings;
  const language = useSettings(languageOf);
  return (
    <>
      <SettingChoices name="theme" label={t.theme} options={THEMES} names={t.themes} />
      <Choices
        label={t.language}
        options={LANGUAGES}
        nameOf={(code) => factsOf(code).name}
        value={language}
        onChange={(next) => changeSettings({ language: next })}
      />
    </>
  );
}

export function HangmanSettings({ gentle = false }: { gentle?: boolean }): ReactElement {
  const t = useCoreMessages().settings;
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
