import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { SOUND_NAMES } from '@/shared/i18n/sound-names';
import { isHeard, toggleSound, useSettings } from '@/shared/settings/settings';
import { IconButton } from '@/shared/ui/button';

/** A lesson has these within reach, as opening the menu would pause it. */
export function KindSwitch({ kind }: { kind: 'music' | 'effects' }): ReactElement {
  const { t } = useLingui();
  const on = useSettings((settings) => isHeard(settings, kind));
  return (
    <IconButton
      icon={kind === 'music' ? 'music' : 'bell'}
      label={t(SOUND_NAMES[kind])}
      role="switch"
      aria-checked={on}
      onClick={() => toggleSound(kind)}
    />
  );
}
