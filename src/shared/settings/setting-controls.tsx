import type { ReactElement } from 'react';
import { FIGURES, GENTLE_FIGURES, KEY_LAYOUTS } from '../../engine/settings';
import { Choices } from '../forms/choices';
import { Switch } from '../forms/switch';
import { useMessages } from './messages';
import { SettingChoices, type KeysOf } from './setting-choices';
import { changeSettings, figureOf, useSettings } from './settings';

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

export function KeyLayoutChoice(): ReactElement {
  const t = useMessages().display;
  return (
    <SettingChoices
      name="keyLayout"
      label={t.keyLayout}
      options={KEY_LAYOUTS}
      names={t.keyLayouts}
    />
  );
}

export function HangmanSettings({ gentle = false }: { gentle?: boolean }): ReactElement {
  const t = useMessages().display;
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
      <KeyLayoutChoice />
    </>
  );
}
