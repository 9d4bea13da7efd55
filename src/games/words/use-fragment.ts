import { useMemo } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';
import { parseFragment } from '../../formats/link';
import type { Refusal } from '../../formats/refusal';
import type { SaveFormat } from '../../formats/save';

/** What the address's fragment holds, or null when there is none. */
export function useFragment<T>(format: SaveFormat<T>): T | Refusal | null {
  const fragment = useLocationProperty(() => location.hash);
  return useMemo(
    () => (fragment === '' ? null : parseFragment(format, fragment)),
    [format, fragment],
  );
}
