import { useRef, type ComponentProps } from 'react';

/** Some screen readers send a press and then a click that looks like a keyboard's. */
const SAME_PRESS_MS = 100;

/**
 * Spares a phone the gestures, mouse events and click that it would make up for each touch.
 * React's own `onTouchStart` is passive, and cannot.
 */
function withoutGestures(button: HTMLElement | null): () => void {
  const refuse = (event: Event): unknown => event.cancelable && event.preventDefault();
  button?.addEventListener('touchstart', refuse, { passive: false });
  return () => button?.removeEventListener('touchstart', refuse);
}

/**
 * Props that make a button act as it goes down, like a key. A click would wait for the finger to
 * lift, and comes for only one finger at a time.
 */
export function usePress(onPress: () => void): ComponentProps<'button'> {
  const pressedAt = useRef(-Infinity);

  function press({ timeStamp }: { timeStamp: number }): void {
    pressedAt.current = timeStamp;
    onPress();
  }
  const isFresh = (at: number): boolean => at - pressedAt.current > SAME_PRESS_MS;

  return {
    ref: withoutGestures,
    onPointerDown: (event) => event.pointerType === 'touch' && press(event),
    // Unlike a pointer's event, this one counts a double click.
    onMouseDown(event) {
      // The browser would move the focus after the press, and so take it from a result that has come up.
      event.preventDefault();
      event.currentTarget.focus({ preventScroll: true });
      if (event.button === 0) press(event);
    },
    onClick: ({ detail, timeStamp }) => detail === 0 && isFresh(timeStamp) && onPress(),
    onContextMenu: (event) => event.preventDefault(),
  };
}
