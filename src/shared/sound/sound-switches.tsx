import type { ReactElement } from 'react';
import { useCoreMessages } from '../i18n/core-messages';
import { isHeard, toggleSound, useSettings } from '../state/settings';
import { IconButton } from '../ui/button';

/** Mutes everything. */
export function SoundSwitch(): ReactElement {
  const t = useCoreMessages();
  const sound = useSettings((settings) => isHeard(settings, 'sound'));
  return (
    <IconButton
      icon={sound ? 'sound' : 'muted'}
      label={t.settings.sound}
      aria-pressed={sound}
      onClick={() => toggleSound('sound')}
    />
  );
}

export function KindSwitch({ kind }: { kind: 'music' | 'effects' }): ReactElement {
  const t = useCoreMessages();
  const on = useSettings((settings) => isHeard(settings, kind));
  return (
    <IconButton
      icon={kind === 'music' ? 'music' : 'bell'}
      label={t.settings[kind]}
      role="switch"
      aria-checked={on}
      onClick={() => toggleSound(kind)}
    />
  );
}
