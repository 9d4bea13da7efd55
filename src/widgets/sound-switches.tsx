import type { ReactElement } from 'react';
import { useCoreMessages } from '../i18n/core-messages';
import { changeSettings, useSettings } from '../state/settings';
import { IconButton } from '../ui/button';

/** Mutes everything. */
export function SoundSwitch(): ReactElement {
  const t = useCoreMessages();
  const sound = useSettings((settings) => settings.sound);
  return (
    <IconButton
      icon={sound ? 'sound' : 'muted'}
      label={t.settings.sound}
      aria-pressed={sound}
      onClick={() => changeSettings({ sound: !sound })}
    />
  );
}

/** One kind of sound. Turning it on lifts the mute, or the switch would seem to do nothing. */
export function KindSwitch({ kind }: { kind: 'music' | 'effects' }): ReactElement {
  const t = useCoreMessages();
  const on = useSettings((settings) => settings.sound && settings[kind]);
  return (
    <IconButton
      icon={kind === 'music' ? 'music' : 'bell'}
      label={t.settings[kind]}
      role="switch"
      aria-checked={on}
      onClick={() => changeSettings(on ? { [kind]: false } : { [kind]: true, sound: true })}
    />
  );
}
