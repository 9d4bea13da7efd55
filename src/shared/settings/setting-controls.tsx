import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FIGURES, GENTLE_FIGURES, KEY_LAYOUTS } from '@/engine/settings';
import { Choices } from '@/shared/forms/choices';
import { Switch } from '@/shared/forms/switch';
import { FIGURE_NAMES } from './figure-names';
import { changeSettings, figureOf, useSettings } from './settings';
import type { Settings } from './settings-save';

type KeysOf<Value> = {
  [Key in keyof Settings]: Settings[Key] extends Value ? Key : never;
}[keyof Settings];

interface SettingChoicesProps<Key extends KeysOf<string>> {
  name: Key;
  label: string;
  options: readonly Settings[Key][];
  names: Record<Settings[Key], string>;
}

export function SettingChoices<Key extends KeysOf<string>>(
  props: SettingChoicesProps<Key>,
): ReactElement {
  const { name, names, ...choices } = props;
  return (
    <Choices
      {...choices}
      nameOf={(option) => names[option]}
      value={useSettings((settings) => settings[name])}
      onChange={(next) => changeSettings({ [name]: next })}
    />
  );
}

interface SettingSwitchProps {
  name: KeysOf<boolean>;
  label: string;
  detail?: string;
}

export function SettingSwitch({ name, ...texts }: SettingSwitchProps): ReactElement {
  const on = useSettings((settings) => settings[name]);
  return <Switch {...texts} on={on} onChange={(next) => changeSettings({ [name]: next })} />;
}

export function KeyLayoutChoice(): ReactElement {
  const { t } = useLingui();
  return (
    <SettingChoices
      name="keyLayout"
      label={t`Keyboard`}
      options={KEY_LAYOUTS}
      names={{ alphabetical: t`Alphabetical`, qwerty: t`QWERTY` }}
    />
  );
}

interface HangmanSettingsProps {
  gentle?: boolean;
  /** With this, a gentle game offers the gallows too, and is told whether it was chosen. */
  onGallows?: (isChosen: boolean) => void;
}

export function HangmanSettings({ gentle = false, onGallows }: HangmanSettingsProps): ReactElement {
  const { t } = useLingui();
  const figure = useSettings((settings) => figureOf(settings, gentle));
  return (
    <>
      <Choices
        label={t`Figure`}
        options={gentle && !onGallows ? GENTLE_FIGURES : FIGURES}
        nameOf={(kind) => t(FIGURE_NAMES[kind])}
        value={figure}
        onChange={(next) => {
          changeSettings({ figure: next });
          onGallows?.(next === 'gallows');
        }}
      />
      <KeyLayoutChoice />
    </>
  );
}
