import { useMemo } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import type { Refusal } from '../../shared/files/refusal';
import type { SaveFormat } from '../../shared/storage/save-format';
import { parseFragment } from './link';

/** What the address's fragment holds, or null when there is none. */
export function useFragment<T>(format: SaveFormat<T>): T | Refusal | null {
  const fragment = useLocationProperty(() => location.hash);
  return useMemo(
    () => (fragment === '' ? null : parseFragment(format, fragment)),
    [format, fragment],
  );
}
