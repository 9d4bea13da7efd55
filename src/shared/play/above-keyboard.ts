import { useLayoutEffect, useSyncExternalStore } from 'react';

/** In CSS pixels. A keyboard covers more than this, and a browser's own bars cover less. */
const SMALLEST_KEYBOARD = 120;
/** A window with less than this each way has room for little but the question. */
const CRAMPED = 480;

function watchViewport(onChange: () => void): () => void {
  window.visualViewport?.addEventListener('resize', onChange);
  return () => window.visualViewport?.removeEventListener('resize', onChange);
}

/** Phones draw their keyboard over the page, and neither `dvh` nor a media query knows of it. */
function heightAboveKeyboard(): number | null {
  const { height = innerHeight, scale = 1 } = window.visualViewport ?? {};
  const seen = Math.round(height * scale);
  return document.documentElement.clientHeight - seen > SMALLEST_KEYBOARD ? seen : null;
}

function isCrampedNow(): boolean {
  return (heightAboveKeyboard() ?? Math.max(innerWidth, innerHeight)) < CRAMPED;
}

/** Fits a game's screen to what a keyboard leaves of the window. Returns whether that is very little. */
export function useFitAboveKeyboard(): boolean {
  const height = useSyncExternalStore(watchViewport, heightAboveKeyboard);
  const isCramped = useSyncExternalStore(watchViewport, isCrampedNow);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.toggleAttribute('data-cramped', isCramped);
    if (height !== null) {
      root.style.setProperty('--screen', `${height}px`);
      // The browser has scrolled to where the field was.
      scrollTo(0, 0);
      document.activeElement?.scrollIntoView({ block: 'nearest' });
    }
    return () => {
      root.removeAttribute('data-cramped');
      root.style.removeProperty('--screen');
    };
  }, [height, isCramped]);
  return isCramped;
}
