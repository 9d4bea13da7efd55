import type { KeyboardEvent } from 'react';

const KEYS = '1234567890';

/** The key that wakes a seat, which is also the number on its desk. */
export function keyOfSeat(seat: number): string {
  return KEYS.charAt(seat);
}

/** Goes by position too, since on an AZERTY keyboard the digits need Shift. */
export function seatOfKey({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): number | null {
  const digit = /^\d$/.test(key) ? key : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit ? KEYS.indexOf(digit) : null;
}
