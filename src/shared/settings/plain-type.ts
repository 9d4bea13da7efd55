import { useLayoutEffect } from 'react';
import '@/shared/ui/fonts/plain.css';

let users = 0;

/** While any of these is on screen, a plain, large typeface takes the pixel one's place everywhere. */
export function PlainType(): null {
  useLayoutEffect(() => {
    const count = (change: number): void => {
      users += change;
      document.documentElement.dataset.typeface = users > 0 ? 'plain' : 'pixel';
    };
    count(1);
    return () => count(-1);
  }, []);
  return null;
}
