import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { FIGURES, GENTLE_FIGURES, KEY_LAYOUTS } from '@/engine/settings';
import { Choices } from '@/shared/forms/choices';
import { Switch } from '@/shared/forms/switch';
import { FIGURE_NAMES } from './figure-names';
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

export function HangmanSettings({ gentle = false }: { gentle?: boolean }): ReactElement {
  const { t } = useLingui();
  const figure = useSettings((settings) => figureOf(settings, gentle));
  const figures = gentle ? GENTLE_FIGURES : FIGURES;
  return (
    <>
      <Choices
        label={t`Figure`}
        options={figures}
        nameOf={(kind) => t(FIGURE_NAMES[kind])}
        value={figure}
        onChange={(next) => changeSettings({ figure: next })}
      />
      <KeyLayoutChoice />
    </>
  );
}
