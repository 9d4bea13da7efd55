import { useEffectEvent, useLayoutEffect } from 'react';

function isForTheGame(event: KeyboardEvent): boolean {
  // Windows reports AltGr, which types letters, as Ctrl and Alt together.
  const shortcut =
    event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph'));
  const typing = event.target instanceof Element && event.target.matches('input, textarea, select');
  const busy = event.isComposing || document.querySelector('dialog[open]') !== null;
  return !shortcut && !typing && !busy && !event.repeat;
}

/** Hears each fresh key press that is not a browser shortcut, or meant for a field or a dialog. */
export function useGameKeys(onKey: (event: KeyboardEvent) => void): void {
  const handle = useEffectEvent((event: KeyboardEvent) => isForTheGame(event) && onKey(event));
  // From the moment that the game can be seen, or a quick typist would lose the first keys.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => void handle(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
