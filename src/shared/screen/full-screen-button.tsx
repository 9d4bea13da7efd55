import { useLingui } from '@lingui/react/macro';
import { useSyncExternalStore, type ReactElement } from 'react';
import { IconButton } from '@/shared/ui/button';

function subscribe(onChange: () => void): () => void {
  document.addEventListener('fullscreenchange', onChange);
  return () => document.removeEventListener('fullscreenchange', onChange);
}

const read = (): 'on' | 'off' | 'unavailable' =>
  !document.fullscreenEnabled ? 'unavailable' : document.fullscreenElement ? 'on' : 'off';

export function FullScreenButton(): ReactElement | null {
  const { t } = useLingui();
  const state = useSyncExternalStore(subscribe, read, () => 'off');
  if (state === 'unavailable') return null;
  const on = state === 'on';
  const toggle = (): Promise<void> =>
    on ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <IconButton
      icon={on ? 'shrink' : 'expand'}
      label={on ? t`Exit full screen` : t`Full screen`}
      // A refusal leaves the page as it was, which the button already shows.
      onClick={() => void toggle().catch(() => undefined)}
    />
  );
}
