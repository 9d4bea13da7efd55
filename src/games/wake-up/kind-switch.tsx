import type { ReactElement } from 'react';
import { useMessages } from '../../shared/i18n/translation';
import { isHeard, toggleSound, useSettings } from '../../shared/settings/settings';
import { IconButton } from '../../shared/ui/button';

/** A lesson has these within reach, as opening the menu would pause it. */
export function KindSwitch({ kind }: { kind: 'music' | 'effects' }): ReactElement {
  const t = useMessages();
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
