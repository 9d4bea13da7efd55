import { playSound, startSound } from '@/shared/sound/sound';

const CONTROLS = 'button, a, summary, input[type=radio], input[type=checkbox]';

/** Starts sound at the first gesture, and gives a click to every control without a sound of its own. */
export function listenForGestures(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const onGesture = ({ type, target }: Event): void => {
    // Escape, Ctrl and scripted events do not count as gestures, and sound would be refused.
    if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return;
    const control = type === 'click' && target instanceof Element ? target.closest(CONTROLS) : null;
    const clicks = control !== null && !control.closest('[data-own-sound]');
    void startSound().then(() => clicks && playSound('button'));
  };
  for (const type of ['click', 'keydown', 'touchend'])
    addEventListener(type, onGesture, { signal });
  return () => listening.abort();
}
