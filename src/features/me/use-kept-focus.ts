import { useRef, type RefObject } from 'react';
import { useOnChange } from '@/shared/play/on-change';
import { focusOnMount } from '@/shared/ui/focus';

/** When a change takes away the control that had the focus, it goes to `heir`, inside the ref's element. */
export function useKeptFocus<Within extends HTMLElement>(
  change: unknown,
  heir: string,
): RefObject<Within | null> {
  const within = useRef<Within>(null);
  useOnChange(change, () => {
    if (document.activeElement === document.body)
      focusOnMount(within.current?.querySelector<HTMLElement>(heir) ?? null);
  });
  return within;
}
