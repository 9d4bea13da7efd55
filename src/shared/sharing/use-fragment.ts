import { useDeferredValue, useMemo } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import type { Refusal } from '@/shared/files/refusal';
import type { SaveFormat } from '@/shared/storage/save-format';
import { parseFragment } from './link';

/** Deferred as the route is, so that a screen which is being left does not lose its fragment first. */
export function useHash(): string {
  return useDeferredValue(useLocationProperty(() => location.hash));
}

/** What the address's fragment holds, or null when there is none. */
export function useFragment<T>(format: SaveFormat<T>): T | Refusal | null {
  const fragment = useHash();
  return useMemo(
    () => (fragment === '' ? null : parseFragment(format, fragment)),
    [format, fragment],
  );
}
