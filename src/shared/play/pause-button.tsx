import type { ReactElement } from 'react';
import { useCoreMessages } from '../i18n/core-messages';
import { IconButton } from '../ui/button';
import { useGameKeys } from './game-keys';

/** Render it only while there is something to pause. Escape does the same. */
export function PauseButton({ onPause }: { onPause: () => void }): ReactElement {
  const t = useCoreMessages();
  useGameKeys(({ key }) => key === 'Escape' && onPause());
  return (
    <IconButton icon="pause" label={t.common.pause} aria-keyshortcuts="Escape" onClick={onPause} />
  );
}
