import type { ReactElement } from 'react';
import { useMessages } from '../i18n/translation';
import { IconButton } from '../ui/button';
import { useGameKeys } from './game-keys';

/** Render it only while there is something to pause. Escape does the same. */
export function PauseButton({ onPause }: { onPause: () => void }): ReactElement {
  const t = useMessages();
  useGameKeys(({ key }) => key === 'Escape' && onPause());
  return (
    <IconButton icon="pause" label={t.common.pause} aria-keyshortcuts="Escape" onClick={onPause} />
  );
}
