import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { IconButton } from '@/shared/ui/button';
import { useGameKeys } from './game-keys';

/** Render it only while there is something to pause. Escape does the same. */
export function PauseButton({ onPause }: { onPause: () => void }): ReactElement {
  const { t } = useLingui();
  useGameKeys(({ key }) => key === 'Escape' && onPause());
  return <IconButton icon="pause" label={t`Pause`} aria-keyshortcuts="Escape" onClick={onPause} />;
}
