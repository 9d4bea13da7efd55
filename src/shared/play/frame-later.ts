import { useEffect, useState } from 'react';
import { afterFrame } from '@/shared/browser/clock';

/** The value, a frame late: for what may follow a press, so that the press is answered sooner. */
export function useFrameLater<T>(value: T): T {
  const [shown, show] = useState(value);
  useEffect(() => afterFrame(() => show(value)), [value]);
  return shown;
}
