import { useEffect, useState, type ReactNode } from 'react';
import { afterFrame } from '@/shared/browser/clock';

/** Shows its children some frames after the rest of the page, so that no one frame is a long one. */
export function Later({ frames, children }: { frames: number; children: ReactNode }): ReactNode {
  const [left, setLeft] = useState(frames);
  useEffect(() => (left > 0 ? afterFrame(() => setLeft(left - 1)) : undefined), [left]);
  return left > 0 ? null : children;
}
