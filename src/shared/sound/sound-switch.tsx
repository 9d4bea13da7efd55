import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { isSoundOn, toggleSound, useSettings } from '@/shared/settings/settings';
import { IconButton } from '@/shared/ui/button';

/** Mutes everything. */
export function SoundSwitch(): ReactElement {
  const { t } = useLingui();
  const sound = useSettings((settings) => isSoundOn(settings, 'sound'));
  return (
    <IconButton
      icon={sound ? 'sound' : 'muted'}
      label={t`Sound`}
      aria-pressed={sound}
      onClick={() => toggleSound('sound')}
    />
  );
}
