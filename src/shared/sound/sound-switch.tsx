import type { ReactElement } from 'react';
import { useMessages } from '../i18n/translation';
import { isHeard, toggleSound, useSettings } from '../settings/settings';
import { IconButton } from '../ui/button';

/** Mutes everything. */
export function SoundSwitch(): ReactElement {
  const t = useMessages();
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
